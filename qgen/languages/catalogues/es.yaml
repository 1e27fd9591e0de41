# Spanish, translated by a language model. Each key is the English phrase.
# The `typed` entries list the words that are read in answers.

"typed and": "y"
"typed or": "o"
"typed true": "verdadero, verdadera, cierto, sí, v"
"typed false": "falso, falsa"
"{count} decimal places":
  one: "{count} decimal"
  other: "{count} decimales"
"numbers to {precision}": "números con {precision}"
"{count} significant figures":
  one: "{count} cifra significativa"
  other: "{count} cifras significativas"
"whole numbers": "números enteros"
"T": "V"
"F": "F"
"Choose {letter}": "{letter} es correcta"
"Not {letter}": "{letter} no"
"a vector of {entries}, as [a, b, ...]": "un vector de {entries}, como [a, b, ...]"
"a matrix of {entries}, row by row, as [[a, b, ...], [c, d, ...], ...]":
  "una matriz de {entries}, fila por fila, como [[a, b, ...], [c, d, ...], ...]"
"the letter of one option": "la letra de una opción"
"one line of Python": "una línea de Python"
"{form}, without using {functions}": "{form}, sin usar {functions}"
"a formula in the question's symbols, typed like {names}":
  "una fórmula con los símbolos del enunciado, escritos como {names}"
"a formula in {names}": "una fórmula en {names}"
"a formula": "una fórmula"
"or": "o"
"a whole number": "un número entero"
"an interval of {entries}, as (a, b] or as a < x <= b": "un intervalo de {entries}, como (a, b] o como a < x <= b"
"each item's number and its option's letter, as 1X, 2Y, ...":
  "el número de cada elemento y la letra de su opción, como 1X, 2Y, ..."
"{number} goes with {letter}": "{number} va con {letter}"
"a number to {precision}": "un número con {precision}"
"a set of {entries}, in any order, with commas between":
  "un conjunto de {entries}, en cualquier orden, separados por comas"
"the letters in order, first to last, with commas between":
  "las letras en orden, de la primera a la última, separadas por comas"
"the letters of all that apply, with commas between, or {none}":
  "las letras de todas las correctas, separadas por comas, o «{none}»"
"none": "ninguna"
"the words in order, with spaces between": "las palabras en orden, separadas por espacios"
"a shape in numbers, as (a, b, ...)": "unas dimensiones en números, como (a, b, ...)"
"a word or short phrase": "una palabra o una frase corta"
"{true} or {false}": "{true} o {false}"
"{either} for each statement in order, with commas between":
  "{either} para cada afirmación en orden, separados por comas"
"{number} is true": "{number} es verdadera"
"{number} is false": "{number} es falsa"
"a few sentences": "unas pocas frases"
"A mistake costs marks once: later parts that are right but for it earn full marks.":
  "Un error solo resta una vez: los apartados posteriores que sean correctos salvo por ese error reciben toda la puntuación."
"A wrong answer earns {share} of its marks if your working shows the right method.":
  "Una respuesta incorrecta recibe el {share} de los puntos si el desarrollo muestra el método correcto."
"Partly right vectors and matrices earn part marks.":
  "Los vectores y las matrices parcialmente correctos reciben parte de los puntos."
"Where you select, match, order or say true or false, each wrong item cancels a right one, down to 0.":
  "Al seleccionar, emparejar, ordenar o responder verdadero o falso, cada error anula un acierto, sin bajar de 0."
"In a matching with n options, it takes n − 1 wrong items to cancel one.":
  "En un emparejamiento con n opciones, hacen falta n − 1 errores para anular un acierto."
"Each part is all or nothing.": "Cada apartado recibe todos los puntos o ninguno."
"A choice or selection that earns nothing costs {share} of its marks; a blank costs nothing.":
  "Una elección o selección que no puntúa resta el {share} de sus puntos; dejarla en blanco no resta."
"No part scores below 0.": "Ningún apartado puntúa por debajo de 0."
"A part that is right but for an earlier mistake earns {share} of its marks.":
  "Un apartado correcto salvo por un error anterior recibe el {share} de sus puntos."
"There are no follow-through marks.": "Los resultados que arrastran un error anterior no puntúan."
"concatenate": "concatenar"
"the {name} {symbol}": "{symbol} ({name})"
"the signal marked {mark}": "la señal marcada {mark}"
"The top line, from {state}_(t-1) through one product and one sum to {state}_t, is bold.":
  "La línea superior, de {state}_(t-1) a {state}_t pasando por un producto y una suma, es gruesa."
"An encoder of {encoded} and a decoder of {decoded}. Each encoder state h_t is fed by the input x_t and by the state before it, and has no output.":
  "Un codificador de {encoded} y un decodificador de {decoded}. Cada estado h_t del codificador se alimenta de la entrada x_t y del estado anterior, y no tiene salida."
"The last one, h_{last}, gives the context vector c, which feeds the first decoder state, s_1.":
  "El último, h_{last}, da el vector de contexto c, que alimenta el primer estado del decodificador, s_1."
"The last one, h_{last}, feeds the first decoder state, s_1.":
  "El último, h_{last}, alimenta el primer estado del decodificador, s_1."
"Each decoder state s_t feeds the next one and an output, y-hat_t.":
  "Cada estado s_t del decodificador alimenta el siguiente y una salida, y-gorro_t."
"encoder": "codificador"
"decoder": "decodificador"
"start": "inicio"
"A start token feeds s_1, and each output is fed back into the next decoder state.":
  "Un token de inicio alimenta s_1, y cada salida se realimenta al siguiente estado del decodificador."
"Attention is drawn for decoder step {step}: every encoder state h_t enters a weighted sum with its own weight alpha_t, and the sum feeds s_{step}.":
  "La atención se muestra para el paso {step} del decodificador: cada estado h_t del codificador entra en una suma ponderada con su peso alpha_t, y la suma alimenta s_{step}."
"context": "contexto"
"weighted sum": "suma ponderada"
"{count} steps":
  one: "{count} paso"
  other: "{count} pasos"
"That sum is the context vector c_{step}.": "Esa suma es el vector de contexto c_{step}."
"10 to the power {power}": "10 elevado a {power}"
"thick solid": "continua gruesa"
"dashed": "discontinua"
"dotted": "de puntos"
"thick dashed": "discontinua gruesa"
"{style} line": "línea {style}"
"filled dots": "puntos rellenos"
"open dots": "puntos huecos"
"crosses": "cruces"
"triangles": "triángulos"
"dark bars": "barras oscuras"
"white bars": "barras blancas"
"light bars": "barras claras"
"black bars": "barras negras"
"A plot of {y} against {x}.": "Una gráfica de {y} frente a {x}."
"A plot of {y}, on a log scale, against {x}.": "Una gráfica de {y}, en escala logarítmica, frente a {x}."
"{name}, at about: {points}.": "{name}, aproximadamente en: {points}."
"A grid of {rows} by {columns} cells.": "Una cuadrícula de {rows} por {columns} celdas."
"Their shades run from 0 for white to 9 for black.": "Sus tonos van de 0 para el blanco a 9 para el negro."
"Columns: {names}.": "Columnas: {names}."
"Row {name}: {cells}.": "Fila {name}: {cells}."
"A bold outline runs from cell {first} to cell {last}.": "Un marco grueso va de la celda {first} a la celda {last}."
"{digits} times {power}": "{digits} por {power}"
"A plot of relative gradient size, on a log scale, against steps back from 0 to {steps}. Each line is straight and starts at 1.":
  "Una gráfica del tamaño relativo del gradiente, en escala logarítmica, frente a los pasos hacia atrás, de 0 a {steps}. Cada línea es recta y empieza en 1."
"steps back": "pasos hacia atrás"
"relative gradient size (log scale)": "tamaño relativo del gradiente (escala log)"
"The {style} line, labelled {name}, stays level at 1.":
  "La línea {style}, con la etiqueta {name}, se mantiene en 1."
"The {style} line, labelled {name}, rises to about {size}.":
  "La línea {style}, con la etiqueta {name}, sube hasta cerca de {size}."
"The {style} line, labelled {name}, falls to about {size}.":
  "La línea {style}, con la etiqueta {name}, baja hasta cerca de {size}."
"A thin level line marks a threshold of {size}.": "Una línea horizontal fina marca un umbral de {size}."
"factor {value}": "factor {value}"
"threshold {value}": "umbral {value}"
"reset gate": "puerta reinicio"
"update gate": "puerta actualiz."
"candidate": "candidato"
"the matrix U": "la matriz U"
"one minus {gate}": "uno menos {gate}"
"The inside of a GRU cell. Both h_(t-1) and x_t feed two sigmoid boxes. The left one gives {reset} and the right one gives {update}. A copy of h_(t-1) is multiplied by {first} and then by {second}. W x_t is added, and a tanh of the sum gives {candidate}. Along the top, h_(t-1) is multiplied by {old}. The product of {candidate} and {new} is added to that, giving h_t. Products of two vectors are element-wise.":
  "El interior de una celda GRU. h_(t-1) y x_t alimentan dos bloques sigmoides. El de la izquierda da {reset} y el de la derecha, {update}. Una copia de h_(t-1) se multiplica por {first} y luego por {second}. Se suma W x_t, y la tanh de la suma da {candidate}. Arriba, h_(t-1) se multiplica por {old}. Se le suma el producto de {candidate} y {new}, lo que da h_t. Los productos de dos vectores son elemento a elemento."
"steps {numbers}":
  one: "el paso {numbers}"
  other: "los pasos {numbers}"
"Each sketch is a row of states, one for each step, in which each state feeds the next.":
  "Cada esquema es una fila de estados, uno por paso, en la que cada estado alimenta el siguiente."
"The sketch captioned {caption} has {steps}, with an input at {inputs} and an output at {outputs}.":
  "El esquema {caption} tiene {steps}, con una entrada en {inputs} y una salida en {outputs}."
"forget gate": "puerta olvido"
"input gate": "puerta entrada"
"output gate": "puerta salida"
"The inside of an LSTM cell. Both h_(t-1) and x_t feed four boxes. From left to right, a sigmoid gives {forget}, a sigmoid gives {write}, a tanh gives {candidate} and a sigmoid gives {expose}. Along the top, C_(t-1) is multiplied by {forget}. The product of {write} and {candidate} is added to that, giving C_t. A copy of C_t goes through a tanh and is multiplied by {expose}, giving h_t. All products are element-wise.":
  "El interior de una celda LSTM. h_(t-1) y x_t alimentan cuatro bloques. De izquierda a derecha, una sigmoide da {forget}, una sigmoide da {write}, una tanh da {candidate} y una sigmoide da {expose}. Arriba, C_(t-1) se multiplica por {forget}. Se le suma el producto de {write} y {candidate}, lo que da C_t. Una copia de C_t pasa por una tanh y se multiplica por {expose}, lo que da h_t. Todos los productos son elemento a elemento."
"gradient cut": "gradiente cortado"
"A model drawn as {count} blocks, listed here from input to output.":
  one: "Un modelo de {count} bloque."
  other: "Un modelo de {count} bloques, enumerados aquí de la entrada a la salida."
"The arrow into block 1 is labelled {size}.": "La flecha que entra en el bloque 1 lleva la etiqueta {size}."
"Block {number}: {name}.": "Bloque {number}: {name}."
"The arrow out of it is labelled {size}.": "La flecha que sale de él lleva la etiqueta {size}."
"back in time, then down through the layers": "hacia atrás en el tiempo y luego bajando por las capas"
"{count} layers":
  one: "{count} capa"
  other: "{count} capas"
"At every step, the arrow up into a state is labelled W_xh and the arrow along time W_hh.":
  "En cada paso, la flecha que sube a un estado lleva la etiqueta W_xh y la que sigue el tiempo, W_hh."
"back in time": "hacia atrás en el tiempo"
"down through the layers": "bajando por las capas"
"along every route that goes back in time or down a layer at each move":
  "por todos los caminos que en cada tramo retroceden en el tiempo o bajan una capa"
"the output y-hat_{step}": "la salida y-gorro_{step}"
"h_{step} of layer {layer}": "h_{step} de la capa {layer}"
"A bidirectional recurrent network of {layers}, unrolled over {steps}.":
  "Una red recurrente bidireccional de {layers}, desplegada en {steps}."
"A recurrent network of {layers}, unrolled over {steps}.": "Una red recurrente de {layers}, desplegada en {steps}."
"At step t a layer has a forward state, fed by the forward state of step t-1, and a backward state, fed by the backward state of step t+1. The two are joined to make h_t. The input x_t feeds both states of layer 1 at step t.":
  "En el paso t, una capa tiene un estado hacia delante, alimentado por el del paso t-1, y un estado hacia atrás, alimentado por el del paso t+1. Ambos se unen para formar h_t. La entrada x_t alimenta los dos estados de la capa 1 en el paso t."
"At step t a layer has a state h_t, fed by the same layer's state at step t-1. The input x_t feeds the state of layer 1 at step t.":
  "En el paso t, una capa tiene un estado h_t, alimentado por su estado en el paso t-1. La entrada x_t alimenta el estado de la capa 1 en el paso t."
"Each higher layer is fed in the same way by h_t of the layer below.":
  "Cada capa superior se alimenta del mismo modo del h_t de la capa inferior."
"Each layer starts from an initial state, h_0 forwards and h_{end} backwards.":
  "Cada capa parte de un estado inicial, h_0 hacia delante y h_{end} hacia atrás."
"No outputs are shown.": "No se muestran salidas."
"Outputs come from the top layer.": "Las salidas proceden de la capa superior."
"At every step, h_t feeds an output y-hat_t.": "En cada paso, h_t alimenta una salida y-gorro_t."
"Each output feeds its own loss, L.": "Cada salida alimenta su propia pérdida, L."
"It feeds a loss, L.": "Esta alimenta una pérdida, L."
"These labels carry the number of their layer.": "Estas etiquetas llevan el número de su capa."
"They are marked as forward or backward.": "Están marcadas como hacia delante o hacia atrás."
"An arrow into an output is labelled W_hy.": "Una flecha hacia una salida lleva la etiqueta W_hy."
"The state {name} is highlighted in both directions.": "El estado {name} está resaltado en ambos sentidos."
"The state {name} is highlighted.": "El estado {name} está resaltado."
"A dashed gradient arrow comes into it from {name}.": "Le llega una flecha de gradiente discontinua desde {name}."
"Dashed gradient arrows run from {start} to {end}, {route}.":
  "Unas flechas de gradiente discontinuas van de {start} a {end}, {route}."
"A dotted line marks that the gradient is cut between steps {a} and {b}.":
  "Una línea de puntos indica que el gradiente se corta entre los pasos {a} y {b}."
"Each layer starts from an initial state, h_0.": "Cada capa parte de un estado inicial, h_0."
"The forward state at step {last} and the backward state at step 1 are concatenated and feed the only output, y-hat.":
  "El estado hacia delante del paso {last} y el estado hacia atrás del paso 1 se concatenan y alimentan la única salida, y-gorro."
"Only h_{last} feeds an output, y-hat_{last}.": "Solo h_{last} alimenta una salida, y-gorro_{last}."
"[figure]": "[figura]"
"[image: {alt}]": "[imagen: {alt}]"
"[image]": "[imagen]"
"if": "si"
"otherwise": "en otro caso"
"true": "verdadero"
"false": "falso"
"and": "y"
"axis": "eje"
"by": "por"
"{count} minutes":
  one: "{count} minuto"
  other: "{count} minutos"
"fill in one bubble in each row; row 1 comes first": "un círculo por fila; la fila 1 va primero"
"fill in one bubble in each row": "rellene un círculo por fila"
"fill in all that apply": "rellene todos los correctos"
"fill in one bubble": "rellene un círculo"
"one entry in each cell, from the left": "un valor por casilla, desde la izquierda"
"one entry in each cell, from the top left": "un valor por casilla, desde arriba a la izquierda"
"Values are shown rounded but carried in full, so your last digit may differ. Marking allows for that.":
  "Los valores se muestran redondeados, pero se calculan sin redondear, así que su última cifra puede variar. La corrección lo tiene en cuenta."
"In this question, keep at least {count} significant figures in your working.":
  "En esta pregunta, conserve al menos {count} cifras significativas en sus cálculos."
"A full answer makes these points:": "Una respuesta completa incluye estas ideas:"
"If you got": "Si ha obtenido"
"Total: {count} marks":
  one: "Total: {count} punto"
  other: "Total: {count} puntos"
"Suggested time: {time}": "Tiempo recomendado: {time}"
"Answer any {count} questions of this section. If you answer more, your best {count} count.":
  one: "Responda a una pregunta cualquiera de esta sección. Si responde a más, cuenta la mejor."
  other: "Responda a {count} preguntas cualesquiera de esta sección. Si responde a más, cuentan las {count} mejores."
"Time allowed: {time}": "Duración: {time}"
"Unless a question says otherwise, vectors are columns and logarithms are natural.":
  "Salvo que se indique otra cosa, los vectores son columnas y los logaritmos son naturales."
"Use a dark pen. Write only your final answer in each box, inside its lines, and fill in bubbles completely. A vector or matrix has more cells than it needs: leave the others empty.":
  "Use un bolígrafo oscuro. Escriba en cada recuadro solo la respuesta final, sin salirse, y rellene los círculos por completo. Un vector o una matriz tiene más casillas de las necesarias: deje las demás vacías."
"To correct an answer, cross it out and write the new one in the box or beside it. To correct a bubble, put a large cross through it and fill in the one that you mean. A person reads every correction.":
  "Para corregir una respuesta, táchela y escriba la nueva en el recuadro o al lado. Para corregir un círculo, táchelo con una cruz grande y rellene el que quiera. Una persona lee cada corrección."
"Do not write on the black squares or the codes in the margins.":
  "No escriba sobre los cuadrados negros ni sobre los códigos de los márgenes."
"{time}, including extra time of {extra}": "{time}, con {extra} de tiempo adicional incluido"
"{time}, plus extra time of {extra}": "{time}, más {extra} de tiempo adicional"
"Answer all questions, except where a section gives you a choice.":
  "Responda a todas las preguntas, salvo que una sección le permita elegir."
"Give each number to the precision stated. Counts are exact. In your working, keep at least {count} significant figures. You may go on from an earlier answer as you wrote it.":
  "Dé cada número con la precisión indicada. Los recuentos son exactos. Conserve al menos {count} cifras significativas en sus cálculos. Puede continuar a partir de una respuesta anterior tal como la escribió."
"Answer both questions.": "Responda a las dos preguntas."
"Answer all {count} questions.":
  one: "Responda a la pregunta."
  other: "Responda a las {count} preguntas."
"{least} to {greatest}": "{least} a {greatest}"
"Each part gives [its marks], the answer, (the accepted range), and what each known mistake leads to.":
  "Cada apartado da [sus puntos], la respuesta, (el intervalo aceptado) y el resultado de cada error conocido."
"{earlier} and {last}": "{earlier} y {last}"
"Working (optional), one step to a line": "Desarrollo (opcional), un paso por línea"
"Choose one.": "Elija una respuesta."
"Tick all that apply.": "Marque todas las correctas."
"Choose the letter for each place, first to last.": "Elija la letra de cada posición, de la primera a la última."
"Choose a letter for each item.": "Elija una letra para cada elemento."
"True or false?": "¿Verdadero o falso?"
"One number in each cell, to {precision}.": "Un número por casilla, con {precision}."
"One whole number in each cell.": "Un número entero por casilla."
"Clear": "Borrar"
"True": "Verdadero"
"False": "Falso"
"Place {number}": "Posición {number}"
"None of these": "Ninguna de estas"
"Row {row}, column {column}": "Fila {row}, columna {column}"
"Add row": "Añadir fila"
"Add column": "Añadir columna"
"Remove row": "Quitar fila"
"Remove column": "Quitar columna"
"Type as text": "Escribir como texto"
"Use the grid": "Usar la cuadrícula"
"Answer on this page. This browser keeps a draft as you go, but nothing is sent anywhere.":
  "Responda en esta página. Este navegador va guardando un borrador, pero no se envía nada."
"Work each number out: a calculation such as 2^10 earns nothing. A person marks any answer that cannot be read.":
  "Calcule cada número: una operación como 2^10 no puntúa. Una persona corrige toda respuesta que no se pueda leer."
"When you have finished, save your answers and hand in the saved file. On a shared computer, then clear the page.":
  "Al terminar, guarde sus respuestas y entregue el archivo guardado. En un ordenador compartido, borre después la página."
"Saving needs JavaScript. Without it, type your answers into the .yaml file that came with this page.":
  "Para guardar hace falta JavaScript. Sin él, escriba sus respuestas en el archivo .yaml que acompaña a esta página."
"{answered} of {parts} answered.": "Respondidas: {answered} de {parts}."
"This answer is not finished.": "Esta respuesta está incompleta."
"Not finished: {labels}.": "Sin terminar: {labels}."
"Hand in {file}, from your downloads.": "Entregue {file}, que está en sus descargas."
"Your answers have changed since you saved {file}. Save again.":
  "Sus respuestas han cambiado desde que guardó {file}. Guarde de nuevo."
"This browser keeps no draft, so save before you close the page.":
  "Este navegador no conserva un borrador: guarde antes de cerrar la página."
"Clear this page and its draft? Your answers stay in {file}, which you must hand in.":
  "¿Borrar esta página y su borrador? Sus respuestas quedan en {file}, que debe entregar."
"These answers are not saved. Clear the page and lose them?":
  "Estas respuestas no están guardadas. ¿Borrar la página y perderlas?"
"Finish and clear": "Terminar y borrar"
"Save answers": "Guardar respuestas"
"{count} marks":
  one: "{count} punto"
  other: "{count} puntos"
"Paper {code}": "Examen {code}"
"Page {page} of {pages}": "Página {page} de {pages}"
"Question {number}": "Pregunta {number}"
"Answer {label}": "Respuesta {label}"
"Answer": "Respuesta"
"Formula sheet": "Formulario"
"Extra working": "Cálculos adicionales"
"Say which question your working belongs to.": "Indique a qué pregunta corresponden sus cálculos."
"Question": "Pregunta"
"Marks": "Puntos"
"Awarded": "Obtenidos"
"Question {number}, continued": "Pregunta {number}, continuación"
"End of paper": "Fin del examen"
"Answer sheet": "Hoja de respuestas"
"Spare sheet {number}": "Hoja adicional {number}"
"Name": "Nombre"
"Student id": "Matrícula"
"Worked solutions": "Soluciones desarrolladas"
"Marker's key": "Plantilla de corrección"
"Solutions": "Soluciones"
"Key": "Plantilla"
"Total": "Total"
"The end. qgen checks your sheet with the lines below; leave them as they are.":
  "Fin. qgen comprueba su hoja con las líneas siguientes; no las cambie."
"Type each answer after its label, as in `1a: 0.25`. Leave a part blank to skip it.":
  "Escriba cada respuesta tras su etiqueta, como en `1a: 0.25`. Deje en blanco lo que omita."
"Type {form}.": "Escriba {form}."
"{answer}, or any other answer that does what is asked":
  "{answer}, o cualquier otra respuesta que cumpla lo pedido"
"{answer}, for this example; another answer to {parts} leads to its own":
  "{answer}, para este ejemplo; otra respuesta a {parts} lleva a su propio resultado"
"Vectors are columns.": "Los vectores son columnas."
"Logarithms are natural.": "Los logaritmos son naturales."
"a full answer, with every step": "una respuesta completa, con todos los pasos"
"{marks} each": "{marks} por respuesta"
"at most {precision}": "como máximo {precision}"
