<% from "wording.txt" import header %>
<% set is_compact = document.kind != "exam" or document.layout == "compact" %>
<% set has_page_marks = document.is_for_class %>
<% set part_gap = "1.1em"|safe if is_compact else "1.4em"|safe %>
<% macro answer_box(part) %>
<% set drawing = box_drawing(part.box) %>
outlined(<% if has_links %>"<< part.label|safe >>"<% else %>none<% endif %>, << drawing.width|millimetres >>, << drawing.height|millimetres >>,
  [*<< say("Answer {label}", label=part.label) >>*#h(0.5em)#text(fill: quiet)[<< box_hint(part.box) >>]], << outlines(drawing) >>)
<%- endmacro %>
<% macro big_heading(words) %>#block(sticky: true, text(size: 1.315em, strong[<< words >>]))<% endmacro %>
<% set end_of_paper %>#align(center, text(size: 0.913em, strong[<< say("End of paper") >>]))<% endset %>
<% set extra_working %>[#subheading[<< say("Extra working") >>]#rule(0.4pt)#text(fill: quiet)[<< say("Say which question your working belongs to.") >>]]<% endset %>
<% if is_compact and not document.large_print %>
#set text(size: 10pt)
<% endif %>
<% if is_compact %>
#set par(spacing: 0.85em)
#set list(spacing: 0.7em)
<% endif %>
<% if document.kind == "exam" %>
#set page(background: continued-note)
<% endif %>
<% if has_page_marks %>
#state("owner").update[<< document.student_id|truncate(24) >> · << document.code >>]
#set page(foreground: context place(bottom + left, dx: (100% - text-width) / 2, dy: -11.85mm, margin-text(state("owner").final())))
<% endif %>
#page-words.update(_ => (page, pages) => [<< pieces("Page {page} of {pages}", page="#page;"|safe, pages="#pages;"|safe) >>])
#paper(
  <% if document.page_size == "letter" %>"letter"<% else %>"a4"<% endif %>,
  grid(
    columns: (<% if has_page_marks %>43%<% else %>72%<% endif %>, 1fr), align: (bottom, bottom + end),
    [<< header(document) >>], [<< say("Paper {code}", code=document.code) >>],
  ),
)[
<% if document.cover_page %>
#v(12mm)
<% endif %>
<% if document.logo %>
#logo("<< logo_name(document.logo)|safe >>")
<% endif %>
<% include "title.typ" %>

#[
<% if document.kind == "key" %>
#set text(size: 0.913em)
<% endif %>
<< document.body|blocks >>
<% if has_page_marks and not is_compact %>
<< document.pen_instructions|blocks >>
<% endif %>
]
<% if document.cover_page %>
#v(14pt)
<% for columns in marks_columns() %>
#marks-grid(<< columns|length|string|safe >>,
  strong[<< say("Question") >>], <% for column in columns %>strong[<< column.heading >>], <% endfor %>

  [<< say("Marks") >>], <% for column in columns %>[<< column.marks >>], <% endfor %>

  [<< say("Awarded") >>], <% for column in columns %>[], <% endfor %>

)
<% endfor %>
#pagebreak()
<% endif %>
<% for question in document.questions %>
<% set is_last, split = loop.last, split_blanks(question) %>
<< spot(question) >>
<% set heading %>
<% if question.section %>
<< big_heading(question.section) >>
<% if question.section_instructions %>
#block(sticky: true)[<< question.section_instructions|blocks >>]
<% endif %>
#v(0.5em)
<% endif %>
#block(sticky: true, grid(
  columns: (1fr, 6.2em), align: (start, end),
  text(size: 1.096em)[*<< say("Question {number}", number=question.number) >>*#h(1em)<< question.title >>], [\[<< marks(question.marks) >>\]],
))
#rule(0.4pt)
<% endset %>
<% if document.kind == "exam" %>
<% set opening, givens = opening_and_givens(split.listed) %>
#<% if is_compact %>keep-up-to(0.3, above: 2em, <% else %>block(width: 100%, above: 2.2em, <% endif %>question-pages(
  [<< heading >>], [<< opening|blocks >>], [<< givens|blocks >>],
  strong[<< say("Question {number}, continued", number=question.number) >>], << part_gap >>, <% if is_compact %>0.18<% else %>0.4<% endif %>,
  (<% for height in most_heights(question) %><< height|millimetres >>, <% endfor %>),
<% else %>
#keep<% if not (document.large_print or question|might_fill_a_page) %>-short<% endif %>(above: 1.7em, sticky: true)[
<< heading >>
<< question.text|blocks >>
]
<% endif %>
<% for table in split.tables %>[
<% include "blanks.typ" %>
<% if is_last and loop.last and not split.listed.parts %><< end_of_paper >><% endif %>
],
<% endfor %>
<% for part in split.listed.parts %>
<% if document.kind == "exam" %>[
<< spot(question, part) >>
<% else %>
<< spot(question, part) >>
#keep<% if not is_tall(part) %>-short<% endif %>(above: << part_gap >><% if part.solution or part.answer %>, sticky: true<% endif %>)[
<% endif %>
#prompt[(<< part.letter >>)][\[<< marks(part.marks) >>\]][<< (prompt_with_precision(part) if is_compact else part.prompt)|blocks >>]
<% if part.items %>
#options(1, <% for item in part.items %>[<< item.label >>.], [<< item.content|inlines >>], <% endfor %>)
<% endif %>
<% if part.options %>
#options(<< option_columns(part.options)|string|safe >>, <% for option in part.options %>strong[<< option.label >>], [<< option.content|inlines >>], <% endfor %>)
<% endif %>
<% if part.box and not is_compact %>
#box-below(<< room_above(part.box)|millimetres >>, << answer_box(part) >>)
<% endif %>
<% if is_last and loop.last and document.kind == "exam" %>
<< end_of_paper >>
<% endif %>
]<% if document.kind == "exam" %>,<% endif %>

<% if document.kind != "exam" and (part.solution or part.answer or part.remarks) %>
#indented[
<# The last step, with the reason before it if it has one, stays with the answer. #>
<% set last = -2 if part.solution[-2:]|selectattr("content", "defined")|list else -1 %>
<< part.solution[:last]|blocks >>
#block(width: 100%, sticky: true)[<< part.solution[last:]|blocks >>]
<% if part.answer %>
#answer[*<< say("Answer") >>*#h(1em)<< part.answer|inlines >>]
<% endif %>
<< part.remarks|blocks >>
]
<% endif %>
<% endfor %>
<% if document.kind == "exam" %>
))
<% endif %>
<% endfor %>
<% if document.formula_sheet %>
<< spot(name="the formula sheet") >>
#pagebreak()
<< big_heading(say("Formula sheet")) >>#rule(0.4pt)
<< document.formula_sheet|blocks >>
<% endif %>
<% if has_page_marks and is_compact %>
<< spot(name="the answer sheet") >>
#end-sheet(<< extra_working >>)
#pagebreak()
<< big_heading(say("Answer sheet")) >>#rule(0.4pt)
<% if not document.student_name %>
#block(above: 24pt, below: 14pt, grid(
  columns: (94mm, 68mm), column-gutter: 1fr, field[<< say("Name") >>][], field[<< say("Student id") >>][<< document.student_id >>],
))
<% endif %>
<< document.pen_instructions|blocks >>
<% for row in answer_sheet_rows() %>
#block(above: 1.3em, breakable: false, stack(dir: ltr, spacing: 6mm, <% for part in row %><< answer_box(part) >>, <% endfor %>))
<% endfor %>
<% endif %>
<% if has_page_marks %>
#end-sheet(<< extra_working >>)
<% endif %>
]
