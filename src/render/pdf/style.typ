// How a PDF looks. `work`, `paper`, `title` and `drawings` are defined above this, and `whole` is called below it.

#let is-book = work == "book"
#let stock = (
  "a5": (width: 148mm, height: 210mm, inside: 20mm, outside: 14mm, top: 19mm, bottom: 17mm, size: 9.5pt, columns: 1),
  "6x9": (width: 6in, height: 9in, inside: 22mm, outside: 15mm, top: 21mm, bottom: 19mm, size: 10pt, columns: 1),
  "a4": (width: 210mm, height: 297mm, inside: 25mm, outside: 17mm, top: 25mm, bottom: 22mm, size: 10pt, columns: 2),
  "letter": (width: 8.5in, height: 11in, inside: 26mm, outside: 18mm, top: 24mm, bottom: 21mm, size: 9.75pt, columns: 2),
).at(paper)
#let margin = if is-book {
  (inside: stock.inside, outside: stock.outside, top: stock.top, bottom: stock.bottom)
} else {
  (x: stock.outside, top: stock.outside, bottom: stock.outside)
}
#let depth = stock.height - margin.top - margin.bottom
#let hairline = 0.4pt + luma(40%)
#let leading = 0.58em
#let gutter = 7mm
// How far down its page a chapter begins.
#let sink = depth / 11

// Chapters that follow on, and do not begin a page.
#let minor = ("how-to-use-this-book", "general-laws", "proofs", "index-by-pack", "index-by-length")
// Those that are lists, and have an extra column, and those that are too short to fill two.
#let listed = ("contents", "index-of-names")
#let short = ("where-to-begin", "interlude", "last-trick", "glossary", "colophon")

// Cards

#let ink(suit) = {
  if suit in ("hearts", "diamonds", "cups", "red") { "#b3241a" }
  else if suit in ("bells", "coins", "pentacles") { "#8f6400" }
  else if suit in ("leaves", "batons", "wands") { "#2c6a2a" }
  else if suit in ("swords", "majors") { "#26457e" }
  else { "#000000" }
}

#let sign(suit) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><path fill-rule='evenodd' fill='"
      + ink(suit) + "' d='" + drawings.at(suit) + "'/></svg>",
  ),
  width: 0.66em,
  alt: suit,
)

// It is no taller than a line, so that lines with cards are as far apart as any others.
#let card(index, suit) = box(inset: (x: 0.2em), outset: (top: 0.2em, bottom: 0.22em), radius: 0.16em, stroke: hairline, {
  if index != "" {
    text(index, fill: rgb(ink(suit)), weight: "semibold", style: "normal", size: 0.95em)
    h(0.08em)
  }
  box(sign(suit), baseline: 0.02em)
})

#let hexagon(edges) = box(width: 2.6em, height: 3em, baseline: 40%, {
  let corners = ((1.3, 0), (2.6, 0.75), (2.6, 2.25), (1.3, 3), (0, 2.25), (0, 0.75))
  place(polygon(stroke: hairline, fill: white, ..corners.map(((x, y)) => (x * 1em, y * 1em))))
  for (edge, (x, y)) in edges.zip(((0.45, -0.8), (0.92, 0), (0.45, 0.8), (-0.45, 0.8), (-0.92, 0), (-0.45, -0.8))) {
    let figure = text(str(edge), size: 0.7em, weight: "semibold")
    place(center + horizon, dx: x * 1em, dy: y * 1em, if edge in (6, 9) { underline(figure) } else { figure })
  }
})

#let tile(edges) = [#hexagon(edges)<tile>]

#let vacant(name) = box(width: 1.75em, height: 1.1em, radius: 0.16em, stroke: (thickness: 0.4pt, dash: "dotted"), {
  align(center + horizon, text(name, size: 0.8em, fill: luma(40%)))
})

#let board(tiles, rows) = align(center, block(breakable: false, spacing: 1.1em, align(left, {
  let (across, down) = if tiles { (2.6em, 2.25em) } else { (2.7em, 2.05em) }
  set text(size: 1.25em) if tiles
  stack(..rows.map(((indent, places)) => stack(dir: ltr, h(indent * across / 2), ..places.map(((content, note)) => {
    box(width: across, height: down, {
      place(center + horizon, if "=" in note and not tiles { rotate(90deg, content) } else { content })
      let mark = text(note.replace("=", ""), size: 0.62em, weight: "bold")
      place(center + horizon, dy: if tiles { 0em } else { 0.92em }, mark)
    })
  }))))
})))

// Text

#let capitals(body, tracking: 0.06em) = smallcaps(text(body, tracking: tracking, hyphenate: false))
#let run-in(body) = text(weight: "semibold", body)
#let code(letters) = text(letters, font: "DejaVu Sans Mono", size: 0.76em, hyphenate: false)
#let divider = align(center, line(length: 30%, stroke: hairline))
#let page-of(anchor) = link(label(anchor), context str(locate(label(anchor)).page()))

#let paragraph(is-headed, leads-on, body) = {
  // The order of ranks stays on one line, and a number with the word that it follows.
  show regex("([AKQJ2-9] |10 ){5,}([AKQJ2-9]|10)\\b"): box
  show regex("(no\\.|:) \\d+[.,]"): box
  let set-out = par(body, first-line-indent: if is-headed { 0pt } else { 1.2em })
  if is-headed { v(leading + 0.35em, weak: true) }
  if leads-on { block(set-out, width: 100%, sticky: true) } else { set-out }
}

#let opening(hook, strip) = block(width: 100%, breakable: false, sticky: true, below: 1.1em, {
  set align(center)
  set par(justify: false, linebreaks: "optimized")
  set text(hyphenate: false)
  block(inset: (x: 1em), hook)
  // A strip that is too long for a line is broken between its items.
  show regex("[^·\\s][^·\\n]*[^·\\s]"): box
  block(width: 100%, above: 0.9em, inset: (y: 0.55em), stroke: (y: hairline), text(size: 0.92em, strip))
})

// One that is deeper than a whole page has to be split after all.
#let example(body) = block(spacing: leading + 0.35em, layout(room => {
  set list(spacing: leading + 0.1em)
  show " × ": "\u{a0}×\u{a0}"
  set par(leading: leading + 0.06em, spacing: leading + 0.15em)
  block(width: 100%, breakable: measure(body, width: room.width).height > depth, body)
}))

#let code-line(letters) = block(width: 100%, above: 1.2em, align(center, par(justify: false, code(letters))))

#let aside(body) = block(breakable: false, above: 1em, {
  line(length: 5em, stroke: hairline)
  set text(size: 0.88em)
  block(above: 0.6em, body)
})

#let contents-line(anchor, body) = {
  let is-entry = anchor.starts-with(regex("[0-9]"))
  if is-entry { h(0.8em) + body } else { box(height: 1.1em) + capitals(body, tracking: 0.02em) }
  box(width: 1fr, inset: (x: 0.4em), repeat(gap: 0.45em)[.])
  page-of(anchor)
}

#let items(within, items) = if within in listed {
  set par(justify: false, hanging-indent: 1em)
  v(1em, weak: true)
  list(marker: none, indent: 0pt, body-indent: 0pt, ..items)
} else {
  // A list stands a little apart from the text, and where there is a page to spare, so do its items.
  let air = leading + if within in short { 0.9em } else { 0.22em }
  set list(spacing: air) if within in short
  block(spacing: air, list(marker: [–], indent: 0.3em, body-indent: 0.45em, ..items))
}

#let figures(within, aligns, head, rows) = align(center, block(breakable: false, spacing: 0.9em, {
  set par(justify: false)
  set text(size: 0.9em, number-width: "tabular")
  let cells = (table.header(..head.map(smallcaps)), ..rows.flatten())
  if within == "score-sheet" {
    table(columns: (2.2fr, ..(1fr,) * (aligns.len() - 2), 1.8fr), align: aligns, inset: (x: 1pt, y: 0.6em), stroke: hairline, ..cells)
  } else {
    // The working of a score stands under it.
    show regex("\\d \\(.+\\)"): it => it.text.first() + linebreak() + box(text(size: 0.88em, it.text.slice(2)))
    let rules = (0, 1, rows.len() + 1).map(y => table.hline(y: y, stroke: hairline))
    table(columns: aligns.len(), align: aligns, inset: (x: 0.8em - 0.2em * stock.columns, y: 0.34em), stroke: none, ..rules, ..cells)
  }
}))

// Sections and pages

#let across-the-page(body, has-columns: stock.columns > 1 and work != "card") = if has-columns {
  place(top + center, scope: "parent", float: true, clearance: 1.6em, block(width: 100%, body))
} else {
  block(width: 100%, sticky: true, below: 1.5em, body)
}

#let ornament = stack(dir: ltr, spacing: 0.7em, ..("spades", "hearts", "diamonds", "clubs").map(sign))

#let title-page(name, body) = {
  page(header: none, footer: none, columns: 1, rect(width: 100%, height: 100%, stroke: 1pt, inset: 3pt, {
    rect(width: 100%, height: 100%, stroke: hairline, inset: 11%, align(center, {
      set par(justify: false, spacing: 2.4em)
      set text(hyphenate: false, size: stock.width / 36)
      v(2fr)
      text(size: 2.1em, capitals(name))
      v(1fr)
      text(size: 1.5em, ornament)
      v(1fr)
      body
      v(2fr)
    }))
  }))
  page(header: none, footer: none)[]
}

// A list is set a little smaller if that saves a page which would have only a few lines.
#let snug(body, columns) = context {
  let width = (stock.width - stock.inside - stock.outside - (columns - 1) * gutter) / columns
  let sized(size) = text(size: size * stock.size, body)
  let pages(size) = (measure(sized(size), width: width).height / columns + sink + 5.5 * stock.size) / depth
  let least = calc.ceil(pages(0.84))
  sized((1, 0.96, 0.92, 0.88, 0.84).find(size => pages(size) <= least))
}

#let section(level, anchor, name, opening, body) = {
  // Indexes are in smaller type, and no name in them is broken.
  let body = if anchor.starts-with("index-by") {
    set text(size: 0.88em, hyphenate: false)
    set par(justify: false)
    body
  } else if anchor in listed { snug(body, stock.columns + 1) } else { body }
  let named(level, look) = {
    show heading: it => block(width: 100%, sticky: true, above: 0pt, below: 0pt, align(center, look(it.body)))
    show heading: set text(size: 1em, weight: "regular")
    set par(justify: false)
    if anchor == "" { heading(level: level, name) } else [#heading(level: level, name)#label(anchor)]
  }
  if is-book and level == 1 {
    title-page(name, body)
  } else if level == 1 {
    across-the-page({
      named(1, it => text(size: 2em, capitals(it)))
      v(1em)
      opening
    })
    body
  } else if is-book and level == 2 and anchor not in minor {
    set page(columns: stock.columns + 1) if anchor in listed
    set page(columns: 1) if anchor in short
    pagebreak(weak: true)
    let head = {
      [#metadata(none)<opens>]
      v(sink)
      named(1, it => text(size: 1.7em, capitals(it, tracking: 0.1em)))
      v(1.1em)
      align(center, ornament)
      v(0.6em)
    }
    across-the-page(head, has-columns: anchor in listed or stock.columns > 1)
    if anchor in short and stock.columns > 1 { pad(x: 15%, body) } else { body }
  } else if anchor == "score-sheet" and stock.columns > 1 {
    place(bottom, scope: "parent", float: true, named(level, it => text(size: 1.1em, capitals(it))) + body)
  } else {
    set page(columns: 1) if anchor == "tiles-to-cut-out"
    let size = if not is-book { 1.1em } else if level == 2 { 1.3em } else { 1.45em }
    block(sticky: true, above: if is-book { 2.6em } else { 1.5em }, below: 0.9em, {
      named(if is-book { level - 1 } else { level }, it => text(size: size, capitals(it)))
    })
    opening
    // A tile to cut out is 39 mm across.
    show <tile>: set text(size: 15mm) if anchor == "tiles-to-cut-out"
    set par(justify: false, leading: 2mm, spacing: 5mm) if anchor == "tiles-to-cut-out"
    body
  }
}

#let opens-chapter() = query(<opens>).any(it => it.location().page() == here().page())

// A left-hand page names its chapter. A right-hand one names the entry that runs on to it, unless one begins at its top.
#let running-head = context if not opens-chapter() {
  let (number, is-left) = (here().page(), calc.even(here().page()))
  let is-at-top(it) = {
    let (page, x, y) = it.location().position()
    page == number and y < margin.top + 2mm and x < stock.width / 2
  }
  let begun = query(heading).filter(it => it.location().page() < number or is-at-top(it))
  if is-left or begun != () and is-at-top(begun.last()) { begun = begun.filter(it => it.level == 1) }
  set text(size: 0.9em)
  place(bottom + center, capitals(if begun == () { title } else { begun.last().body }))
  place(bottom + if is-left { left } else { right }, str(number))
}

// A table card is set as large as will go on one side.
#let fitted(body) = layout(room => {
  let sized(size) = text(size: size * stock.size, body)
  let fits(size) = measure(sized(size), width: room.width).height <= depth
  sized(range(125, 65, step: -5).map(it => it / 100).find(size => size <= 0.7 or fits(size)))
})

#let whole(body) = {
  set document(title: title, author: "Hyloe", date: none)
  set page(width: stock.width, height: stock.height, margin: margin, columns: if work == "card" { 1 } else { stock.columns })
  set page(
    header: running-head,
    footer: context if opens-chapter() { align(center, text(size: 0.9em, str(here().page()))) },
  ) if is-book
  set columns(gutter: gutter)
  set text(font: "Libertinus Serif", size: stock.size, lang: "en", region: "gb")
  set par(justify: true, leading: leading, spacing: leading)
  set list(spacing: leading)
  if work == "card" { fitted(body) } else { body }
}
