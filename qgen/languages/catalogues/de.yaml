# German, translated by a language model. Each key is the English phrase.
# The `typed` entries list the words that are read in answers.

"typed and": "und"
"typed or": "oder"
"typed true": "wahr, richtig, ja, w, r"
"typed false": "falsch, nein"
"{count} decimal places":
  one: "{count} Nachkommastelle"
  other: "{count} Nachkommastellen"
"numbers to {precision}": "Zahlen auf {precision}"
"{count} significant figures":
  one: "{count} signifikante Stelle"
  other: "{count} signifikante Stellen"
"whole numbers": "ganze Zahlen"
"T": "W"
"F": "F"
"Choose {letter}": "{letter} ist richtig"
"Not {letter}": "Nicht {letter}"
"a vector of {entries}, as [a, b, ...]": "ein Vektor ({entries}), als [a, b, ...]"
"a matrix of {entries}, row by row, as [[a, b, ...], [c, d, ...], ...]":
  "eine Matrix ({entries}), zeilenweise, als [[a, b, ...], [c, d, ...], ...]"
"the letter of one option": "der Buchstabe einer Antwort"
"one line of Python": "eine Zeile Python"
"{form}, without using {functions}": "{form}, ohne {functions}"
"a formula in the question's symbols, typed like {names}":
  "eine Formel in den Symbolen der Aufgabe, geschrieben wie {names}"
"a formula in {names}": "eine Formel in {names}"
"a formula": "eine Formel"
"or": "oder"
"a whole number": "eine ganze Zahl"
"an interval of {entries}, as (a, b] or as a < x <= b": "ein Intervall ({entries}), als (a, b] oder als a < x <= b"
"each item's number and its option's letter, as 1X, 2Y, ...":
  "je Eintrag die Nummer und der zugehörige Buchstabe, als 1X, 2Y, ..."
"{number} goes with {letter}": "{number} gehört zu {letter}"
"a number to {precision}": "eine Zahl auf {precision}"
"a set of {entries}, in any order, with commas between":
  "eine Menge ({entries}), in beliebiger Reihenfolge, durch Kommas getrennt"
"the letters in order, first to last, with commas between":
  "die Buchstaben der Reihe nach, vom ersten zum letzten, durch Kommas getrennt"
"the letters of all that apply, with commas between, or {none}":
  "die Buchstaben aller zutreffenden Antworten, durch Kommas getrennt, oder „{none}“"
"none": "keine"
"the words in order, with spaces between": "die Wörter der Reihe nach, durch Leerzeichen getrennt"
"a shape in numbers, as (a, b, ...)": "eine Form in Zahlen, als (a, b, ...)"
"a word or short phrase": "ein Wort oder eine kurze Wendung"
"{true} or {false}": "{true} oder {false}"
"{either} for each statement in order, with commas between":
  "{either} für jede Aussage der Reihe nach, durch Kommas getrennt"
"{number} is true": "{number} ist wahr"
"{number} is false": "{number} ist falsch"
"a few sentences": "einige Sätze"
"A mistake costs marks once: later parts that are right but for it earn full marks.":
  "Ein Fehler kostet nur einmal Punkte: Spätere Teile, die bis auf diesen Fehler richtig sind, erhalten die volle Punktzahl."
"A wrong answer earns {share} of its marks if your working shows the right method.":
  "Eine falsche Antwort erhält {share} der Punkte, wenn Ihr Rechenweg die richtige Methode zeigt."
"Partly right vectors and matrices earn part marks.":
  "Teilweise richtige Vektoren und Matrizen erhalten Teilpunkte."
"Where you select, match, order or say true or false, each wrong item cancels a right one, down to 0.":
  "Beim Auswählen, Zuordnen, Ordnen und bei Wahr/Falsch hebt jede falsche Angabe eine richtige auf, bis hinunter auf 0."
"In a matching with n options, it takes n − 1 wrong items to cancel one.":
  "Bei einer Zuordnung mit n Möglichkeiten heben erst n − 1 falsche Angaben eine richtige auf."
"Each part is all or nothing.": "Jeder Teil erhält entweder alle Punkte oder keinen."
"A choice or selection that earns nothing costs {share} of its marks; a blank costs nothing.":
  "Für eine Auswahl, die keine Punkte erhält, werden {share} ihrer Punkte abgezogen; eine leere Antwort kostet nichts."
"No part scores below 0.": "Kein Teil erhält weniger als 0 Punkte."
"A part that is right but for an earlier mistake earns {share} of its marks.":
  "Ein Teil, der bis auf einen früheren Fehler richtig ist, erhält {share} seiner Punkte."
"There are no follow-through marks.": "Für Folgefehler gibt es keine Punkte."
"concatenate": "verketten"
"the {name} {symbol}": "{symbol} ({name})"
"the signal marked {mark}": "Signal {mark}"
"The top line, from {state}_(t-1) through one product and one sum to {state}_t, is bold.":
  "Die obere Linie, von {state}_(t-1) über ein Produkt und eine Summe zu {state}_t, ist fett."
"An encoder of {encoded} and a decoder of {decoded}. Each encoder state h_t is fed by the input x_t and by the state before it, and has no output.":
  "Ein Encoder über {encoded} und ein Decoder über {decoded}. In jeden Encoder-Zustand h_t gehen die Eingabe x_t und der vorige Zustand ein; er hat keine Ausgabe."
"The last one, h_{last}, gives the context vector c, which feeds the first decoder state, s_1.":
  "Der letzte, h_{last}, liefert den Kontextvektor c, der in den ersten Decoder-Zustand s_1 eingeht."
"The last one, h_{last}, feeds the first decoder state, s_1.":
  "Der letzte, h_{last}, geht in den ersten Decoder-Zustand s_1 ein."
"Each decoder state s_t feeds the next one and an output, y-hat_t.":
  "Jeder Decoder-Zustand s_t geht in den nächsten und in eine Ausgabe y-Dach_t ein."
"encoder": "Encoder"
"decoder": "Decoder"
"start": "Start"
"A start token feeds s_1, and each output is fed back into the next decoder state.":
  "Ein Start-Token geht in s_1 ein, und jede Ausgabe wird in den nächsten Decoder-Zustand zurückgeführt."
"Attention is drawn for decoder step {step}: every encoder state h_t enters a weighted sum with its own weight alpha_t, and the sum feeds s_{step}.":
  "Die Attention ist für Decoder-Schritt {step} dargestellt: Jeder Encoder-Zustand h_t geht mit eigenem Gewicht alpha_t in eine gewichtete Summe ein, und diese in s_{step}."
"context": "Kontext"
"weighted sum": "gewichtete Summe"
"{count} steps":
  one: "{count} Schritt"
  other: "{count} Schritte"
"That sum is the context vector c_{step}.": "Diese Summe ist der Kontextvektor c_{step}."
"10 to the power {power}": "10 hoch {power}"
"thick solid": "dicke durchgezogene"
"dashed": "gestrichelte"
"dotted": "gepunktete"
"thick dashed": "dicke gestrichelte"
"{style} line": "{style} Linie"
"filled dots": "gefüllte Punkte"
"open dots": "offene Punkte"
"crosses": "Kreuze"
"triangles": "Dreiecke"
"dark bars": "dunkle Balken"
"white bars": "weiße Balken"
"light bars": "helle Balken"
"black bars": "schwarze Balken"
"A plot of {y} against {x}.": "Ein Diagramm von {y} über {x}."
"A plot of {y}, on a log scale, against {x}.": "Ein Diagramm von {y}, logarithmisch, über {x}."
"{name}, at about: {points}.": "{name}, bei etwa: {points}."
"A grid of {rows} by {columns} cells.": "Ein Gitter aus {rows} mal {columns} Zellen."
"Their shades run from 0 for white to 9 for black.": "Ihre Grautöne reichen von 0 für Weiß bis 9 für Schwarz."
"Columns: {names}.": "Spalten: {names}."
"Row {name}: {cells}.": "Zeile {name}: {cells}."
"A bold outline runs from cell {first} to cell {last}.": "Ein fetter Rahmen reicht von Zelle {first} bis Zelle {last}."
"{digits} times {power}": "{digits} mal {power}"
"A plot of relative gradient size, on a log scale, against steps back from 0 to {steps}. Each line is straight and starts at 1.":
  "Ein Diagramm der relativen Größe des Gradienten, logarithmisch, über 0 bis {steps} Schritte zurück. Jede Linie ist gerade und beginnt bei 1."
"steps back": "Schritte zurück"
"relative gradient size (log scale)": "relative Größe des Gradienten (logarithmisch)"
"The {style} line, labelled {name}, stays level at 1.":
  "Die {style} Linie mit der Beschriftung {name} bleibt bei 1."
"The {style} line, labelled {name}, rises to about {size}.":
  "Die {style} Linie mit der Beschriftung {name} steigt auf etwa {size}."
"The {style} line, labelled {name}, falls to about {size}.":
  "Die {style} Linie mit der Beschriftung {name} fällt auf etwa {size}."
"A thin level line marks a threshold of {size}.": "Eine dünne waagerechte Linie markiert eine Schwelle von {size}."
"factor {value}": "Faktor {value}"
"threshold {value}": "Schwelle {value}"
"reset gate": "Reset-Gate"
"update gate": "Update-Gate"
"candidate": "Kandidat"
"the matrix U": "Matrix U"
"one minus {gate}": "eins minus {gate}"
"The inside of a GRU cell. Both h_(t-1) and x_t feed two sigmoid boxes. The left one gives {reset} and the right one gives {update}. A copy of h_(t-1) is multiplied by {first} and then by {second}. W x_t is added, and a tanh of the sum gives {candidate}. Along the top, h_(t-1) is multiplied by {old}. The product of {candidate} and {new} is added to that, giving h_t. Products of two vectors are element-wise.":
  "Das Innere einer GRU-Zelle. h_(t-1) und x_t gehen beide in zwei Sigmoid-Blöcke ein. Der linke liefert {reset}, der rechte {update}. Eine Kopie von h_(t-1) wird mit {first} und dann mit {second} multipliziert. W x_t wird addiert, und der tanh der Summe liefert {candidate}. Oben wird h_(t-1) mit {old} multipliziert. Dazu wird das Produkt aus {candidate} und {new} addiert; das ergibt h_t. Produkte zweier Vektoren sind elementweise."
"steps {numbers}":
  one: "Schritt {numbers}"
  other: "den Schritten {numbers}"
"Each sketch is a row of states, one for each step, in which each state feeds the next.":
  "Jede Skizze ist eine Reihe von Zuständen, einer je Schritt, in der jeder Zustand in den nächsten eingeht."
"The sketch captioned {caption} has {steps}, with an input at {inputs} and an output at {outputs}.":
  "Die Skizze {caption} hat {steps}, mit einer Eingabe bei {inputs} und einer Ausgabe bei {outputs}."
"forget gate": "Forget-Gate"
"input gate": "Input-Gate"
"output gate": "Output-Gate"
"The inside of an LSTM cell. Both h_(t-1) and x_t feed four boxes. From left to right, a sigmoid gives {forget}, a sigmoid gives {write}, a tanh gives {candidate} and a sigmoid gives {expose}. Along the top, C_(t-1) is multiplied by {forget}. The product of {write} and {candidate} is added to that, giving C_t. A copy of C_t goes through a tanh and is multiplied by {expose}, giving h_t. All products are element-wise.":
  "Das Innere einer LSTM-Zelle. h_(t-1) und x_t gehen beide in vier Blöcke ein. Von links nach rechts liefert ein Sigmoid {forget}, ein Sigmoid {write}, ein tanh {candidate} und ein Sigmoid {expose}. Oben wird C_(t-1) mit {forget} multipliziert. Dazu wird das Produkt aus {write} und {candidate} addiert; das ergibt C_t. Eine Kopie von C_t geht durch einen tanh und wird mit {expose} multipliziert; das ergibt h_t. Alle Produkte sind elementweise."
"gradient cut": "Gradient gekappt"
"A model drawn as {count} blocks, listed here from input to output.":
  one: "Ein Modell aus {count} Block."
  other: "Ein Modell aus {count} Blöcken, hier von der Eingabe zur Ausgabe aufgezählt."
"The arrow into block 1 is labelled {size}.": "Der Pfeil in Block 1 ist mit {size} beschriftet."
"Block {number}: {name}.": "Block {number}: {name}."
"The arrow out of it is labelled {size}.": "Der Pfeil heraus ist mit {size} beschriftet."
"back in time, then down through the layers": "in der Zeit zurück und dann durch die Schichten nach unten"
"{count} layers":
  one: "{count} Schicht"
  other: "{count} Schichten"
"At every step, the arrow up into a state is labelled W_xh and the arrow along time W_hh.":
  "In jedem Schritt ist der Pfeil hinauf in einen Zustand mit W_xh beschriftet, der Pfeil entlang der Zeit mit W_hh."
"back in time": "in der Zeit zurück"
"down through the layers": "durch die Schichten nach unten"
"along every route that goes back in time or down a layer at each move":
  "auf jedem Weg, der mit jedem Zug in der Zeit zurück oder eine Schicht hinab führt"
"the output y-hat_{step}": "der Ausgabe y-Dach_{step}"
"h_{step} of layer {layer}": "h_{step} der Schicht {layer}"
"A bidirectional recurrent network of {layers}, unrolled over {steps}.":
  "Ein bidirektionales rekurrentes Netz mit {layers}, über {steps} entfaltet."
"A recurrent network of {layers}, unrolled over {steps}.":
  "Ein rekurrentes Netz mit {layers}, über {steps} entfaltet."
"At step t a layer has a forward state, fed by the forward state of step t-1, and a backward state, fed by the backward state of step t+1. The two are joined to make h_t. The input x_t feeds both states of layer 1 at step t.":
  "In Schritt t hat eine Schicht einen Vorwärtszustand, in den der Vorwärtszustand von Schritt t-1 eingeht, und einen Rückwärtszustand, in den der Rückwärtszustand von Schritt t+1 eingeht. Beide werden zu h_t verbunden. Die Eingabe x_t geht in beide Zustände der Schicht 1 in Schritt t ein."
"At step t a layer has a state h_t, fed by the same layer's state at step t-1. The input x_t feeds the state of layer 1 at step t.":
  "In Schritt t hat eine Schicht einen Zustand h_t, in den ihr Zustand aus Schritt t-1 eingeht. Die Eingabe x_t geht in den Zustand der Schicht 1 in Schritt t ein."
"Each higher layer is fed in the same way by h_t of the layer below.":
  "In jede höhere Schicht geht ebenso h_t der Schicht darunter ein."
"Each layer starts from an initial state, h_0 forwards and h_{end} backwards.":
  "Jede Schicht beginnt mit einem Anfangszustand, h_0 vorwärts und h_{end} rückwärts."
"No outputs are shown.": "Ausgaben sind nicht dargestellt."
"Outputs come from the top layer.": "Ausgaben kommen aus der obersten Schicht."
"At every step, h_t feeds an output y-hat_t.": "In jedem Schritt liefert h_t eine Ausgabe y-Dach_t."
"Each output feeds its own loss, L.": "Jede Ausgabe geht in einen eigenen Verlust L ein."
"It feeds a loss, L.": "Sie geht in einen Verlust L ein."
"These labels carry the number of their layer.": "Diese Beschriftungen tragen die Nummer ihrer Schicht."
"They are marked as forward or backward.": "Sie sind als vorwärts oder rückwärts gekennzeichnet."
"An arrow into an output is labelled W_hy.": "Ein Pfeil in eine Ausgabe ist mit W_hy beschriftet."
"The state {name} is highlighted in both directions.": "Der Zustand {name} ist in beiden Richtungen hervorgehoben."
"The state {name} is highlighted.": "Der Zustand {name} ist hervorgehoben."
"A dashed gradient arrow comes into it from {name}.": "Ein gestrichelter Gradientenpfeil führt von {name} zu ihm."
"Dashed gradient arrows run from {start} to {end}, {route}.":
  "Gestrichelte Gradientenpfeile führen von {start} zu {end}, {route}."
"A dotted line marks that the gradient is cut between steps {a} and {b}.":
  "Eine gepunktete Linie zeigt, dass der Gradient zwischen den Schritten {a} und {b} gekappt wird."
"Each layer starts from an initial state, h_0.": "Jede Schicht beginnt mit einem Anfangszustand, h_0."
"The forward state at step {last} and the backward state at step 1 are concatenated and feed the only output, y-hat.":
  "Der Vorwärtszustand in Schritt {last} und der Rückwärtszustand in Schritt 1 werden verkettet und liefern die einzige Ausgabe, y-Dach."
"Only h_{last} feeds an output, y-hat_{last}.": "Nur h_{last} liefert eine Ausgabe, y-Dach_{last}."
"[figure]": "[Abbildung]"
"[image: {alt}]": "[Bild: {alt}]"
"[image]": "[Bild]"
"if": "falls"
"otherwise": "sonst"
"true": "wahr"
"false": "falsch"
"and": "und"
"axis": "Achse"
"by": "nach"
"{count} minutes":
  one: "{count} Minute"
  other: "{count} Minuten"
"fill in one bubble in each row; row 1 comes first": "ein Kreis je Zeile; Zeile 1 kommt zuerst"
"fill in one bubble in each row": "einen Kreis je Zeile ausfüllen"
"fill in all that apply": "alle zutreffenden ausfüllen"
"fill in one bubble": "einen Kreis ausfüllen"
"one entry in each cell, from the left": "ein Eintrag je Feld, von links"
"one entry in each cell, from the top left": "ein Eintrag je Feld, von links oben"
"Values are shown rounded but carried in full, so your last digit may differ. Marking allows for that.":
  "Die Werte sind gerundet angegeben, gerechnet wird aber mit voller Genauigkeit. Ihre letzte Ziffer kann daher abweichen; die Bewertung berücksichtigt das."
"In this question, keep at least {count} significant figures in your working.":
  "Rechnen Sie in dieser Aufgabe mit mindestens {count} signifikanten Stellen."
"A full answer makes these points:": "Eine vollständige Antwort enthält diese Aspekte:"
"If you got": "Falls Ihr Ergebnis so lautet"
"Total: {count} marks":
  one: "Gesamt: {count} Punkt"
  other: "Gesamt: {count} Punkte"
"Suggested time: {time}": "Empfohlene Zeit: {time}"
"Answer any {count} questions of this section. If you answer more, your best {count} count.":
  one: "Bearbeiten Sie eine beliebige Aufgabe dieses Abschnitts. Bearbeiten Sie mehr, zählt die beste."
  other: "Bearbeiten Sie {count} beliebige Aufgaben dieses Abschnitts. Bearbeiten Sie mehr, zählen die besten {count}."
"Time allowed: {time}": "Bearbeitungszeit: {time}"
"Unless a question says otherwise, vectors are columns and logarithms are natural.":
  "Sofern nicht anders angegeben, sind Vektoren Spaltenvektoren und Logarithmen natürliche Logarithmen."
"Use a dark pen. Write only your final answer in each box, inside its lines, and fill in bubbles completely. A vector or matrix has more cells than it needs: leave the others empty.":
  "Verwenden Sie einen dunklen Stift. Schreiben Sie in jeden Kasten nur das Endergebnis, innerhalb der Linien, und füllen Sie Kreise ganz aus. Für Vektoren und Matrizen gibt es mehr Felder als nötig: Lassen Sie die übrigen leer."
"To correct an answer, cross it out and write the new one in the box or beside it. To correct a bubble, put a large cross through it and fill in the one that you mean. A person reads every correction.":
  "Um eine Antwort zu ändern, streichen Sie sie durch und schreiben Sie die neue in den Kasten oder daneben. Einen falsch ausgefüllten Kreis streichen Sie mit einem großen Kreuz durch und füllen den gewünschten aus. Jede Änderung wird von einem Menschen gelesen."
"Do not write on the black squares or the codes in the margins.":
  "Schreiben Sie nicht auf die schwarzen Quadrate und die Codes am Rand."
"{time}, including extra time of {extra}": "{time}, einschließlich {extra} Zeitverlängerung"
"{time}, plus extra time of {extra}": "{time}, zuzüglich {extra} Zeitverlängerung"
"Answer all questions, except where a section gives you a choice.":
  "Bearbeiten Sie alle Aufgaben, außer wo ein Abschnitt Ihnen die Wahl lässt."
"Give each number to the precision stated. Counts are exact. In your working, keep at least {count} significant figures. You may go on from an earlier answer as you wrote it.":
  "Geben Sie jede Zahl mit der verlangten Genauigkeit an, Anzahlen exakt. Rechnen Sie mit mindestens {count} signifikanten Stellen. Mit einer früheren Antwort dürfen Sie so weiterrechnen, wie Sie sie angegeben haben."
"Answer both questions.": "Bearbeiten Sie beide Aufgaben."
"Answer all {count} questions.":
  one: "Bearbeiten Sie die Aufgabe."
  other: "Bearbeiten Sie alle {count} Aufgaben."
"{least} to {greatest}": "{least} bis {greatest}"
"Each part gives [its marks], the answer, (the accepted range), and what each known mistake leads to.":
  "Zu jedem Teil stehen [die Punkte], die Antwort, (der akzeptierte Bereich) und das Ergebnis jedes bekannten Fehlers."
"{earlier} and {last}": "{earlier} und {last}"
"Working (optional), one step to a line": "Rechenweg (freiwillig), ein Schritt je Zeile"
"Choose one.": "Wählen Sie eine Antwort."
"Tick all that apply.": "Kreuzen Sie alle zutreffenden an."
"Choose the letter for each place, first to last.":
  "Wählen Sie für jeden Platz den Buchstaben, vom ersten bis zum letzten."
"Choose a letter for each item.": "Wählen Sie für jeden Eintrag einen Buchstaben."
"True or false?": "Wahr oder falsch?"
"One number in each cell, to {precision}.": "Eine Zahl je Feld, auf {precision}."
"One whole number in each cell.": "Eine ganze Zahl je Feld."
"Clear": "Leeren"
"True": "Wahr"
"False": "Falsch"
"Place {number}": "Platz {number}"
"None of these": "Keine davon"
"Row {row}, column {column}": "Zeile {row}, Spalte {column}"
"Add row": "Zeile hinzufügen"
"Add column": "Spalte hinzufügen"
"Remove row": "Zeile entfernen"
"Remove column": "Spalte entfernen"
"Type as text": "Als Text eingeben"
"Use the grid": "Raster verwenden"
"Answer on this page. This browser keeps a draft as you go, but nothing is sent anywhere.":
  "Antworten Sie auf dieser Seite. Dieser Browser speichert laufend einen Entwurf, aber nichts wird versendet."
"Work each number out: a calculation such as 2^10 earns nothing. A person marks any answer that cannot be read.":
  "Rechnen Sie jede Zahl aus: Für eine Rechnung wie 2^10 gibt es keine Punkte. Eine nicht lesbare Antwort bewertet ein Mensch."
"When you have finished, save your answers and hand in the saved file. On a shared computer, then clear the page.":
  "Speichern Sie am Ende Ihre Antworten und geben Sie die gespeicherte Datei ab. Leeren Sie an einem gemeinsam genutzten Rechner danach die Seite."
"Saving needs JavaScript. Without it, type your answers into the .yaml file that came with this page.":
  "Zum Speichern ist JavaScript nötig. Tragen Sie Ihre Antworten sonst in die .yaml-Datei ein, die zu dieser Seite gehört."
"{answered} of {parts} answered.": "{answered} von {parts} beantwortet."
"This answer is not finished.": "Diese Antwort ist unvollständig."
"Not finished: {labels}.": "Unvollständig: {labels}."
"Hand in {file}, from your downloads.": "Geben Sie {file} aus Ihren Downloads ab."
"Your answers have changed since you saved {file}. Save again.":
  "Ihre Antworten haben sich seit dem Speichern von {file} geändert. Speichern Sie erneut."
"This browser keeps no draft, so save before you close the page.":
  "Dieser Browser behält keinen Entwurf. Speichern Sie, bevor Sie die Seite schließen."
"Clear this page and its draft? Your answers stay in {file}, which you must hand in.":
  "Diese Seite und ihren Entwurf leeren? Ihre Antworten bleiben in der Datei {file}, die Sie abgeben müssen."
"These answers are not saved. Clear the page and lose them?":
  "Diese Antworten sind nicht gespeichert. Die Seite leeren und sie verwerfen?"
"Finish and clear": "Beenden und leeren"
"Save answers": "Antworten speichern"
"{count} marks":
  one: "{count} Punkt"
  other: "{count} Punkte"
"Paper {code}": "Bogen {code}"
"Page {page} of {pages}": "Seite {page} von {pages}"
"Question {number}": "Aufgabe {number}"
"Answer {label}": "Antwort {label}"
"Answer": "Antwort"
"Formula sheet": "Formelsammlung"
"Extra working": "Nebenrechnungen"
"Say which question your working belongs to.": "Geben Sie an, zu welcher Aufgabe Ihre Rechnung gehört."
"Question": "Aufgabe"
"Marks": "Punkte"
"Awarded": "Erreicht"
"Question {number}, continued": "Aufgabe {number}, Fortsetzung"
"End of paper": "Ende der Aufgaben"
"Answer sheet": "Antwortbogen"
"Spare sheet {number}": "Zusatzblatt {number}"
"Name": "Name"
"Student id": "Matrikelnr."
"Worked solutions": "Musterlösung"
"Marker's key": "Korrekturschlüssel"
"Solutions": "Lösungen"
"Key": "Schlüssel"
"Total": "Gesamt"
"The end. qgen checks your sheet with the lines below; leave them as they are.":
  "Ende. Mit den folgenden Zeilen prüft qgen Ihren Bogen; bitte nicht ändern."
"Type each answer after its label, as in `1a: 0.25`. Leave a part blank to skip it.":
  "Schreiben Sie jede Antwort hinter ihre Nummer, wie in `1a: 0.25`. Was Sie auslassen, bleibt leer."
"Type {form}.": "Eingabe: {form}."
"{answer}, or any other answer that does what is asked":
  "{answer} oder jede andere Antwort, die das Verlangte erfüllt"
"{answer}, for this example; another answer to {parts} leads to its own":
  "{answer} für dieses Beispiel; eine andere Antwort auf {parts} führt zu einem eigenen Ergebnis"
"Vectors are columns.": "Vektoren sind Spaltenvektoren."
"Logarithms are natural.": "Logarithmen sind natürliche Logarithmen."
"a full answer, with every step": "eine vollständige Antwort mit allen Schritten"
"{marks} each": "je {marks}"
"at most {precision}": "höchstens {precision}"
