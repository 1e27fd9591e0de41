#let text-fonts = ("New Computer Modern"<< course_fonts >>, "New Computer Modern Math")
#set text(font: text-fonts, size: 10.95pt, lang: "en", hyphenate: false)
<% if course_fonts %>
// Fonts differ in their height, which would put a label and its words on two levels.
#set text(top-edge: 0.8em)
<% endif %>
#set par(leading: 0.585em, spacing: 1em)
#set list(indent: 2pt, body-indent: 1.14em, spacing: 0.8em)
#set enum(indent: 2pt, body-indent: 0.85em, spacing: 0.8em)
#set math.mat(align: center, column-gap: 0.9em)
#show raw: set text(font: "DejaVu Sans Mono", size: 0.99em)
#show math.equation: set text(weight: 400)
#let quiet = luma(35%)
#let text-width = 166mm
#let part-indent = 2.33em
#let (top-margin, header-gap, bottom-margin, footer-gap) = (
  usual: (24mm, 9mm, 22mm, 8mm), narrow: (20.5mm, 8mm, 16mm, 3.8mm), lowered: (37mm, 7mm, 22mm, 8mm),
).<< margins|safe >>
// The words that say a question goes on stand in the top margin. Large ones need more of it, to clear a class's code.
#let (note-size, note-room) = <% if large_print %>(1em, 6mm)<% else %>(10pt, 0mm)<% endif %>

#let (top-margin, header-gap) = (top-margin + note-room, header-gap + note-room)

// Notes that qgen reads back: where it is, what does not fit, and how long each document is.
#let note(value) = [#metadata(value)<qgen>]
#let spot(number) = note((spot: number))

// Gives the words of the footer, from the page's number and the number of pages.
#let page-words = state("page-words", (page, pages) => [Page #page of #pages])
#let margin-text = text.with(size: 9pt, fill: quiet)
// What names a student is looked up, and stands in no `set` rule or page setting. Those are part of every paragraph's
// style, and Typst reuses the last paper's paragraphs only if their style is the same.
#let paper(size, header, body) = {
  let (width, height) = if size == "letter" { (8.5in, 11in) } else { (210mm, 297mm) }
  let footer = context {
    let last = query(selector(<end>).after(query(selector(<start>).before(here())).last().location())).first()
    align(center, margin-text(page-words.get()(counter(page).get().first(), counter(page).at(last.location()).first())))
  }
  page(
    width: width, height: height, margin: (x: (width - text-width) / 2, top: top-margin, bottom: bottom-margin),
    header: context margin-text(query(<start>).first().value), header-ascent: header-gap, footer: footer, footer-descent: footer-gap,
    [#counter(page).update(1)#metadata(header)<start>#body#metadata(none)<end>#context note((pages: counter(page).get().first()))],
  )
}
// Ends the sheet of paper, with `back` on its back if that would be empty.
#let end-sheet(back) = [#metadata(none)<sheet-end>] + context {
  // A context's own place would move with the page break that it makes.
  let last = query(selector(<sheet-end>).before(here())).last().location()
  if calc.odd(counter(page).at(last).first()) { pagebreak(); back }
}

// Stays on one page, unless it is taller than one.
#let keep-short = block.with(width: 100%, breakable: false)
#let keep-up-to(most, body, ..settings) = block(width: 100%, ..settings, layout(page => {
  let tall = measure(body, width: page.width).height > most * page.height
  block(width: 100%, breakable: tall, body)
}))
// What breaks anyway does not stick to what follows, since it would start a new page in vain.
#let keep(body, sticky: false, ..settings) = context keep-up-to(
  0.95, body, ..settings,
  sticky: sticky and measure(body, width: text-width).height <= 0.9 * (page.height - top-margin - bottom-margin),
)
// A question and its parts. Every further page repeats the whole text, up to a `share` of the page, or else the givens.
// `bounds` are heights that the heading with the text, and any part, do not exceed. They spare measuring.
#let question-pages(heading, opening, givens, continued, gap, share, bounds, ..parts) = layout(page => {
  let repeating(once, repeated, parts) = grid(
    columns: 1fr, grid.header(repeat: false, once), grid.header(level: 2, pad(top: 0.8em, repeated)),
    // An unbreakable cell would be laid out twice.
    ..parts.map(keep-short.with(inset: (top: gap))),
  )
  let (heading, ending) = ([#metadata(continued)<continued>#heading], [#metadata(none)<continued>])
  let usable = page.height - 3 * text.size
  if bounds.sum() <= usable and bounds.first() <= 1.5 * share * page.height and parts.pos() != () { return repeating(heading, opening + givens, parts.pos()) + ending }
  let height(body) = measure(body, width: page.width).height
  let whole = height(opening + givens)
  let (once, repeated) = if whole <= share * page.height { (heading, opening + givens) } else { (heading + opening, givens) }
  let room = if height(repeated) <= 0.65 * page.height { usable - height(repeated) } else { -1pt }
  let heights = parts.pos().map(part => if bounds.last() <= usable - whole - 6 * text.size { bounds.last() } else { height(part) })
  let first = if heights == () { 0pt } else { height(parts.at(0)) }
  let starts-whole = height(heading) + whole + first <= usable
  if heights != () and first <= room and not starts-whole and whole > share * page.height and height(opening) > 0pt {
    block(width: 100%, once)
    once = none
  } else if heights == () or first > room or not starts-whole {
    block(width: 100%, breakable: whole > 0.85 * page.height, sticky: starts-whole, heading + opening + givens)
    once = none
  }
  // A part that is too tall to stand under the repeated text stands alone.
  let waiting = ()
  for (part, tall) in parts.pos().zip(heights) + ((none, page.height),) {
    if tall <= room { waiting.push(part); continue }
    if waiting != () { repeating(once, repeated, waiting) }
    (once, waiting) = (none, ())
    if part != none { block(width: 100%, above: gap, breakable: tall > 0.95 * page.height, part) }
  }
  ending
})
// For a page's background. It stands in the margin, so that finding it out does not lay the question out again.
#let continued-note = context {
  let earlier = query(<continued>).filter(note => note.location().page() < here().page())
  let words = text(size: note-size, earlier.map(note => note.value).at(-1, default: none))
  place(top + center, dy: top-margin - 1.25 * note-size, block(width: text-width, align(start, words)))
}
#let rule(thickness) = block(above: 0.58em, below: 0.85em, sticky: true, line(length: 100%, stroke: thickness))
#let subheading(body) = block(above: 1.4em, sticky: true, strong(body))
// A long table inside a grid would run off its page, so what may hold one is padded.
#let padded(before, after, body) = context {
  if text.dir == rtl { pad(right: before, left: after, body) } else { pad(left: before, right: after, body) }
}
#let indented(body) = padded(part-indent, 0pt, body)
#let item(label, body) = block(above: 0.8em, grid(columns: (1.8em, 1fr), pad(left: 2pt, label), body))
// `cells` holds each option's label and its words in turn.
// Words stay beside their label, even if they run the other way than the paper.
#let options(columns, ..cells) = block(above: 0.8em, context grid(
  align: if text.dir == rtl { right } else { left },
  columns: (part-indent, ..(1.8em, 1fr) * columns), row-gutter: 0.75em,
  ..cells.pos().chunks(2 * columns).map(row => ([], ..row)).flatten(),
))
#let prompt(label, marks, body) = block(width: 100%, {
  place(top + end, text(size: 0.913em, marks))
  place(top + start, strong(label))
  padded(part-indent, 6em, if body == [] { hide(label) } else { body })
})
#let field(label, value) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, label,
  block(width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 4pt), [#value#sym.zws]),
)

// Maths takes its full height, and shrinks if it is wider than the room for it.
#let whole(formula) = box(text(top-edge: "bounds", bottom-edge: "bounds", formula))
// The maths font has the letters of some scripts, but cannot join them into words.
#let script-words(words, direction, weight) = text(font: text-fonts, dir: direction, weight: weight, words)
#let fit(formula, width, room) = if width <= room { whole(formula) } else {
  if 0.8 * width > room { note("overflow") }
  whole(text(size: 0.995em * (room / width), formula))
}
#let fitted(formula, room) = fit(formula, measure(formula).width, room)
#let inline(formula) = context fitted(formula, text-width - (part-indent + 6em).to-absolute())
#let centred(formula) = layout(line => align(center, fitted(formula, line.width)))
#let values(formulas) = pad(left: 5mm, layout(line => par(
  leading: 8pt, formulas.map(formula => fitted(formula, line.width)).join([#h(2em, weak: true)#sym.zws]),
)))
// The same, for formulas that are known to fit.
#let narrow-centred(formula) = block(width: 100%, align(center, whole(formula)))
#let narrow-values(formulas) = pad(left: 5mm, par(leading: 8pt, formulas.map(whole).join([#h(2em, weak: true)#sym.zws])))
#let shrunk(body, width, room) = align(center, if width <= room { body } else {
  if 0.8 * width > room { note("overflow") }
  scale(room / width * 100%, reflow: true, block(width: width, body))
})
#let picture(file) = layout(line => {
  let size = measure(image(file))
  // A picture is smaller beside small type. In large print it grows, as far as the page allows.
  let grows = text.size > 15pt and size.width < line.width and size.height < 110mm
  let width = if grows { calc.min(1.6 * size.width, line.width) } else if text.size < 10.5pt { 0.8 * size.width } else { size.width }
  shrunk(image(file, width: width), width, line.width)
})
// An author's image grows in large print, and is never wider than the line.
#let own-image(file, width, height) = box(baseline: 50% - 0.3em, inset: (y: 1.5pt), layout(line => {
  let grown = if text.size > 15pt and height < 110mm { 1.5 * width } else { width }
  image(file, width: calc.min(grown, line.width))
}))
#let image-row(images) = block(width: 100%, align(center, par(leading: 6pt, images)))
#let code-block(lines) = pad(left: 3mm, raw(lines.join("\n", default: ""), block: true))

// Each side is an array: its relation, then its pieces.
#let relate(sign) = box(width: 1.333em, align(center, [#sign#sym.zws]))
#let one-line(subject, sides) = {
  whole(subject)
  for (sign, ..pieces) in sides {
    if sign != none { relate(sign) }
    pieces.map(whole).join()
  }
}
#let one-line-working(formula) = pad(left: 4mm, whole(formula))
#let working(subject, sides) = pad(left: 4mm, layout(line => {
  let relation = 1.333 * text.size
  let start = measure(subject).width
  let widths = sides.map(side => side.slice(1).map(piece => measure(piece).width))
  if start + sides.len() * relation + widths.flatten().sum(default: 0pt) <= line.width {
    one-line(subject, sides)
  } else {
    let hang = start + relation
    let cramped = hang + calc.max(0pt, ..widths.flatten()) > line.width or hang > 0.35 * line.width
    let alone = start > 22pt and cramped
    if alone { hang = 11pt + relation }
    par(hanging-indent: hang, leading: 7pt, {
      fit(subject, start, line.width)
      for (index, (sign, ..pieces)) in sides.enumerate() {
        if alone or index > 0 { linebreak(); h(-relation) }
        relate(sign)
        sym.wj
        pieces.zip(widths.at(index)).map(((piece, width)) => fit(piece, width, line.width - hang)).join()
      }
    })
  }
}))

// A table keeps its natural width if that fits. Otherwise its cells wrap, or failing that it shrinks.
#let ruled-table(header, rows, shares) = layout(line => {
  let ruled(columns) = text(size: 0.913em, table(
    columns: columns, stroke: none, align: start, inset: (x: 6pt, y: 0.47em),
    table.hline(stroke: 0.8pt),
    ..if header != () { (table.header(..header.map(strong), table.hline(stroke: 0.4pt)),) },
    ..rows.flatten().map(table.cell.with(breakable: false)),
    table.hline(stroke: 0.8pt),
  ))
  let natural = ruled(rows.at(0, default: header).len())
  let width = measure(natural).width
  if width > line.width and shares != () { ruled(shares) } else { shrunk(natural, width, line.width) }
})

// An answer's box. The link over a class's box tells qgen where it is, for boxes.json.
#let outlined(label, width, height, caption, kind, outlines, letters) = block(width: width, breakable: false, {
  set align(start)
  set text(size: 0.82em)
  block(below: 5pt, caption)
  block(width: width, height: height, {
    if label != none { place(top + left, link("qgen:" + label + "/" + kind, box(width: width, height: height))) }
    for (x, y, across, down, is-round) in outlines {
      let shape = if is-round { ellipse } else { rect }
      place(top + left, dx: x, dy: y, shape(width: across, height: down, stroke: 0.6pt))
    }
    for (x, y, letter) in letters { place(bottom + center, dx: x - width / 2, dy: y - height, letter) }
  })
})
#let box-below(room, body) = block(above: room + 10pt, width: 100%, breakable: false, align(end, body))
// One plain box, for a layout of a course's own. It belongs to the part that `spot` last named.
#let part-label = state("part-label")
#let answer-box(room, width, height, caption) = box-below(
  room, context outlined(part-label.get(), width, height, caption, "plain", ((0mm, 0mm, width, height, false),), ()),
)
#let answer(body) = block(width: 100%, fill: luma(93%), inset: (x: 5pt, y: 6pt), above: 7pt, breakable: false, body)
#let logo(file) = block(below: 16pt, width: 100%, align(center, image(file, height: 18mm, width: 60%, fit: "contain")))
#let marks-grid(count, ..cells) = block(above: 16pt, width: 100%, breakable: false, align(center, context table(
  columns: (auto, ..cells.pos().slice(1, count + 1).map(heading => calc.max(3.2 * text.size, measure(heading).width + text.size))),
  rows: 2.2em, stroke: 0.4pt,
  align: (x, _) => horizon + if x == 0 { start } else { center }, ..cells,
)))
