// The look of every paper and key. After a change, compile any of them again, as in:
//     typst compile --font-path fonts paper-001.typ

#let grey = luma(90)
#let token = regex("[0-9]+(?:\\.[0-9]+)?|Tiny|Miny|\\|\\||[^ ]")
#let typed = ("-": "−", "*": "∗", "^": "↑", "||": "∥", "‖": "∥")

// Unicode text as mathematics. Stars and arrows are games here, and a bar is spaced as a relation.
#let formula(source) = {
  let signs = source.matches(token).map(found => {
    let sign = typed.at(found.text, default: found.text)
    if sign.clusters().len() > 1 or sign in "0123456789" { text(sign) }
    else if sign in "∗↑↓⇑⇓/" { math.class("normal", symbol(sign)) }
    else if sign in "|∥" { math.class("relation", symbol(sign)) }
    else [#symbol(sign)]
  })
  let whole = math.equation(signs.join())
  if signs.len() < 30 { box(whole) } else { whole }
}

#let prose(backwards: false, ..runs) = {
  let last = runs.pos().at(-1, default: "")
  block(width: 100%, sticky: type(last) == str and last.ends-with(":"), {
    set text(dir: if backwards { rtl } else { ltr })
    set align(start)
    runs.pos().join()
  })
}

#let picture(width, alt, svg) = block(
  width: 100%,
  above: 0.7em,
  align(center, image(bytes(svg), width: width * 1pt, alt: alt)),
)

#let blank(length) = box(width: length, stroke: (bottom: 0.5pt))
#let field(name, value, room: 6cm) = [#name: #if value == "" { blank(room) } else { box(value) }]

// `answers` has each answer's name, and what to print after it. `room` is for the working.
#let question(number, marks, room: 0mm, one-page: true, answers: (), ..body) = block(
  breakable: not one-page,
  {
    let rule = (top: 0.5pt + luma(190))
    block(width: 100%, stroke: rule, inset: (top: 8pt), sticky: true)[*#number.* \[#marks\]]
    body.pos().join()
    block(height: room, spacing: 0pt)
    set par(leading: 1.4em)
    block(above: 1.4em, answers.map(((name, said)) => box[*#name:* #said]).join([#h(1.5em) ]))
  },
)

#let paper(heading, title, fields: (), rubric: none, ..questions) = {
  let pages = context {
    let done = query(selector(<last>).before(here())).len()
    let (first, last) = (<first>, <last>).map(end => query(end).at(done).location().page())
    // Sheets come apart, so each page after the first says whose it is.
    if here().page() > first { fields.map(each => field(..each, room: 4.5cm)).join(h(2em)) }
    h(1fr)
    [#heading, page #(here().page() - first + 1) of #(last - first + 1)]
  }
  set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt)
  set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 15mm), header: text(10pt, pages))
  [#metadata(none)<first>]
  text(18pt, weight: "bold", title)
  block(above: 1.5em, fields.map(each => field(..each)).join(h(2em)))
  text(10pt, grey, rubric)
  questions.pos().join()
  [#metadata(none)<last>]
}

// Between papers: printed on both sides, each starts a sheet of its own.
#let next-paper = pagebreak(to: "odd", weak: true)
