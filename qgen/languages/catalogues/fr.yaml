# French, translated by a language model. Each key is the English phrase.
# The `typed` entries list the words that are read in answers.

"typed and": "et"
"typed or": "ou"
"typed true": "vrai, vraie, oui, v"
"typed false": "faux, fausse, non"
"{count} decimal places":
  one: "{count} décimale"
  other: "{count} décimales"
"numbers to {precision}": "nombres à {precision}"
"{count} significant figures":
  one: "{count} chiffre significatif"
  other: "{count} chiffres significatifs"
"whole numbers": "nombres entiers"
"T": "V"
"F": "F"
"Choose {letter}": "{letter} est juste"
"Not {letter}": "Pas {letter}"
"a vector of {entries}, as [a, b, ...]": "un vecteur de {entries}, sous la forme [a, b, ...]"
"a matrix of {entries}, row by row, as [[a, b, ...], [c, d, ...], ...]":
  "une matrice de {entries}, ligne par ligne, sous la forme [[a, b, ...], [c, d, ...], ...]"
"the letter of one option": "la lettre d’une option"
"one line of Python": "une ligne de Python"
"{form}, without using {functions}": "{form}, sans utiliser {functions}"
"a formula in the question's symbols, typed like {names}":
  "une formule avec les symboles de l’énoncé, saisis comme {names}"
"a formula in {names}": "une formule en {names}"
"a formula": "une formule"
"or": "ou"
"a whole number": "un nombre entier"
"an interval of {entries}, as (a, b] or as a < x <= b":
  "un intervalle de {entries}, sous la forme (a, b] ou a < x <= b"
"each item's number and its option's letter, as 1X, 2Y, ...":
  "le numéro de chaque élément et la lettre de son option, sous la forme 1X, 2Y, ..."
"{number} goes with {letter}": "{number} va avec {letter}"
"a number to {precision}": "un nombre à {precision}"
"a set of {entries}, in any order, with commas between":
  "un ensemble de {entries}, dans un ordre quelconque, séparés par des virgules"
"the letters in order, first to last, with commas between":
  "les lettres dans l’ordre, de la première à la dernière, séparées par des virgules"
"the letters of all that apply, with commas between, or {none}":
  "les lettres de toutes les bonnes options, séparées par des virgules, ou « {none} »"
"none": "aucune"
"the words in order, with spaces between": "les mots dans l’ordre, séparés par des espaces"
"a shape in numbers, as (a, b, ...)": "des dimensions en nombres, sous la forme (a, b, ...)"
"a word or short phrase": "un mot ou une courte expression"
"{true} or {false}": "{true} ou {false}"
"{either} for each statement in order, with commas between":
  "{either} pour chaque affirmation dans l’ordre, séparés par des virgules"
"{number} is true": "{number} est vrai"
"{number} is false": "{number} est faux"
"a few sentences": "quelques phrases"
"A mistake costs marks once: later parts that are right but for it earn full marks.":
  "Une erreur ne coûte des points qu’une fois : les questions suivantes qui sont justes à cette erreur près reçoivent tous leurs points."
"A wrong answer earns {share} of its marks if your working shows the right method.":
  "Une réponse fausse reçoit {share} des points si vos calculs montrent la bonne méthode."
"Partly right vectors and matrices earn part marks.":
  "Les vecteurs et matrices en partie justes reçoivent une partie des points."
"Where you select, match, order or say true or false, each wrong item cancels a right one, down to 0.":
  "Dans les sélections, associations, classements et vrai ou faux, chaque élément faux annule un élément juste, sans descendre sous 0."
"In a matching with n options, it takes n − 1 wrong items to cancel one.":
  "Dans une association à n options, il faut n − 1 éléments faux pour en annuler un."
"Each part is all or nothing.": "Chaque question reçoit tous ses points ou aucun."
"A choice or selection that earns nothing costs {share} of its marks; a blank costs nothing.":
  "Un choix ou une sélection qui ne rapporte rien retire {share} de ses points ; l’absence de réponse ne retire rien."
"No part scores below 0.": "Aucune question ne reçoit moins de 0."
"A part that is right but for an earlier mistake earns {share} of its marks.":
  "Une question juste à une erreur antérieure près reçoit {share} de ses points."
"There are no follow-through marks.": "Un résultat qui découle d’une erreur antérieure ne reçoit aucun point."
"concatenate": "concaténer"
"the {name} {symbol}": "{symbol} ({name})"
"the signal marked {mark}": "le signal marqué {mark}"
"The top line, from {state}_(t-1) through one product and one sum to {state}_t, is bold.":
  "La ligne du haut, de {state}_(t-1) à {state}_t en passant par un produit et une somme, est en gras."
"An encoder of {encoded} and a decoder of {decoded}. Each encoder state h_t is fed by the input x_t and by the state before it, and has no output.":
  "Un encodeur de {encoded} et un décodeur de {decoded}. Chaque état h_t de l’encodeur est alimenté par l’entrée x_t et par l’état précédent, et n’a pas de sortie."
"The last one, h_{last}, gives the context vector c, which feeds the first decoder state, s_1.":
  "Le dernier, h_{last}, donne le vecteur de contexte c, qui alimente le premier état du décodeur, s_1."
"The last one, h_{last}, feeds the first decoder state, s_1.":
  "Le dernier, h_{last}, alimente le premier état du décodeur, s_1."
"Each decoder state s_t feeds the next one and an output, y-hat_t.":
  "Chaque état s_t du décodeur alimente le suivant et une sortie, y-chapeau_t."
"encoder": "encodeur"
"decoder": "décodeur"
"start": "début"
"A start token feeds s_1, and each output is fed back into the next decoder state.":
  "Un jeton de début alimente s_1, et chaque sortie est réinjectée dans l’état suivant du décodeur."
"Attention is drawn for decoder step {step}: every encoder state h_t enters a weighted sum with its own weight alpha_t, and the sum feeds s_{step}.":
  "L’attention est représentée pour le pas {step} du décodeur : chaque état h_t de l’encodeur entre dans une somme pondérée avec son poids alpha_t, et la somme alimente s_{step}."
"context": "contexte"
"weighted sum": "somme pondérée"
"{count} steps":
  one: "{count} pas"
  other: "{count} pas"
"That sum is the context vector c_{step}.": "Cette somme est le vecteur de contexte c_{step}."
"10 to the power {power}": "10 puissance {power}"
"thick solid": "pleine épaisse"
"dashed": "en tirets"
"dotted": "pointillée"
"thick dashed": "épaisse en tirets"
"{style} line": "ligne {style}"
"filled dots": "points pleins"
"open dots": "points creux"
"crosses": "croix"
"triangles": "triangles"
"dark bars": "barres foncées"
"white bars": "barres blanches"
"light bars": "barres claires"
"black bars": "barres noires"
"A plot of {y} against {x}.": "Un graphique de {y} en fonction de {x}."
"A plot of {y}, on a log scale, against {x}.": "Un graphique de {y}, en échelle logarithmique, en fonction de {x}."
"{name}, at about: {points}.": "{name}, à environ : {points}."
"A grid of {rows} by {columns} cells.": "Une grille de {rows} sur {columns} cases."
"Their shades run from 0 for white to 9 for black.": "Leurs nuances vont de 0 pour le blanc à 9 pour le noir."
"Columns: {names}.": "Colonnes : {names}."
"Row {name}: {cells}.": "Ligne {name} : {cells}."
"A bold outline runs from cell {first} to cell {last}.": "Un cadre gras va de la case {first} à la case {last}."
"{digits} times {power}": "{digits} fois {power}"
"A plot of relative gradient size, on a log scale, against steps back from 0 to {steps}. Each line is straight and starts at 1.":
  "Un graphique de la taille relative du gradient, en échelle logarithmique, selon le nombre de pas en arrière, de 0 à {steps}. Chaque ligne est droite et part de 1."
"steps back": "pas en arrière"
"relative gradient size (log scale)": "taille relative du gradient (échelle log)"
"The {style} line, labelled {name}, stays level at 1.": "La ligne {style}, notée {name}, reste à 1."
"The {style} line, labelled {name}, rises to about {size}.":
  "La ligne {style}, notée {name}, monte jusqu’à environ {size}."
"The {style} line, labelled {name}, falls to about {size}.":
  "La ligne {style}, notée {name}, descend jusqu’à environ {size}."
"A thin level line marks a threshold of {size}.": "Une fine ligne horizontale marque un seuil de {size}."
"factor {value}": "facteur {value}"
"threshold {value}": "seuil {value}"
"reset gate": "porte reset"
"update gate": "mise à jour"
"candidate": "candidat"
"the matrix U": "la matrice U"
"one minus {gate}": "un moins {gate}"
"The inside of a GRU cell. Both h_(t-1) and x_t feed two sigmoid boxes. The left one gives {reset} and the right one gives {update}. A copy of h_(t-1) is multiplied by {first} and then by {second}. W x_t is added, and a tanh of the sum gives {candidate}. Along the top, h_(t-1) is multiplied by {old}. The product of {candidate} and {new} is added to that, giving h_t. Products of two vectors are element-wise.":
  "L’intérieur d’une cellule GRU. h_(t-1) et x_t alimentent tous deux deux blocs sigmoïdes. Celui de gauche donne {reset} et celui de droite {update}. Une copie de h_(t-1) est multipliée par {first} puis par {second}. On ajoute W x_t, et la tanh de la somme donne {candidate}. En haut, h_(t-1) est multiplié par {old}. On y ajoute le produit entre {candidate} et {new}, ce qui donne h_t. Les produits de deux vecteurs se font terme à terme."
"steps {numbers}":
  one: "au pas {numbers}"
  other: "aux pas {numbers}"
"Each sketch is a row of states, one for each step, in which each state feeds the next.":
  "Chaque schéma est une rangée d’états, un par pas, où chaque état alimente le suivant."
"The sketch captioned {caption} has {steps}, with an input at {inputs} and an output at {outputs}.":
  "Le schéma {caption} compte {steps}, avec une entrée {inputs} et une sortie {outputs}."
"forget gate": "porte d’oubli"
"input gate": "porte d’entrée"
"output gate": "porte de sortie"
"The inside of an LSTM cell. Both h_(t-1) and x_t feed four boxes. From left to right, a sigmoid gives {forget}, a sigmoid gives {write}, a tanh gives {candidate} and a sigmoid gives {expose}. Along the top, C_(t-1) is multiplied by {forget}. The product of {write} and {candidate} is added to that, giving C_t. A copy of C_t goes through a tanh and is multiplied by {expose}, giving h_t. All products are element-wise.":
  "L’intérieur d’une cellule LSTM. h_(t-1) et x_t alimentent tous deux quatre blocs. De gauche à droite, une sigmoïde donne {forget}, une sigmoïde {write}, une tanh {candidate} et une sigmoïde {expose}. En haut, C_(t-1) est multiplié par {forget}. On y ajoute le produit entre {write} et {candidate}, ce qui donne C_t. Une copie de C_t passe par une tanh puis est multipliée par {expose}, ce qui donne h_t. Tous les produits se font terme à terme."
"gradient cut": "gradient coupé"
"A model drawn as {count} blocks, listed here from input to output.":
  one: "Un modèle formé de {count} bloc."
  other: "Un modèle formé de {count} blocs, énumérés ici de l’entrée à la sortie."
"The arrow into block 1 is labelled {size}.": "La flèche qui entre dans le bloc 1 est notée {size}."
"Block {number}: {name}.": "Bloc {number} : {name}."
"The arrow out of it is labelled {size}.": "La flèche qui en sort est notée {size}."
"back in time, then down through the layers": "en remontant le temps, puis en descendant les couches"
"{count} layers":
  one: "{count} couche"
  other: "{count} couches"
"At every step, the arrow up into a state is labelled W_xh and the arrow along time W_hh.":
  "À chaque pas, la flèche qui monte vers un état est notée W_xh et celle qui suit le temps W_hh."
"back in time": "en remontant le temps"
"down through the layers": "en descendant les couches"
"along every route that goes back in time or down a layer at each move":
  "par tous les chemins qui, à chaque étape, remontent le temps ou descendent d’une couche"
"the output y-hat_{step}": "la sortie y-chapeau_{step}"
"h_{step} of layer {layer}": "h_{step} de la couche {layer}"
"A bidirectional recurrent network of {layers}, unrolled over {steps}.":
  "Un réseau récurrent bidirectionnel de {layers}, déplié sur {steps}."
"A recurrent network of {layers}, unrolled over {steps}.": "Un réseau récurrent de {layers}, déplié sur {steps}."
"At step t a layer has a forward state, fed by the forward state of step t-1, and a backward state, fed by the backward state of step t+1. The two are joined to make h_t. The input x_t feeds both states of layer 1 at step t.":
  "Au pas t, une couche a un état avant, alimenté par l’état avant du pas t-1, et un état arrière, alimenté par l’état arrière du pas t+1. Les deux sont réunis pour former h_t. L’entrée x_t alimente les deux états de la couche 1 au pas t."
"At step t a layer has a state h_t, fed by the same layer's state at step t-1. The input x_t feeds the state of layer 1 at step t.":
  "Au pas t, une couche a un état h_t, alimenté par son état au pas t-1. L’entrée x_t alimente l’état de la couche 1 au pas t."
"Each higher layer is fed in the same way by h_t of the layer below.":
  "Chaque couche supérieure est alimentée de même par le h_t de la couche du dessous."
"Each layer starts from an initial state, h_0 forwards and h_{end} backwards.":
  "Chaque couche part d’un état initial, h_0 vers l’avant et h_{end} vers l’arrière."
"No outputs are shown.": "Aucune sortie n’est représentée."
"Outputs come from the top layer.": "Les sorties viennent de la couche du haut."
"At every step, h_t feeds an output y-hat_t.": "À chaque pas, h_t alimente une sortie y-chapeau_t."
"Each output feeds its own loss, L.": "Chaque sortie alimente sa propre perte, L."
"It feeds a loss, L.": "Elle alimente une perte, L."
"These labels carry the number of their layer.": "Ces étiquettes portent le numéro de leur couche."
"They are marked as forward or backward.": "Elles sont marquées avant ou arrière."
"An arrow into an output is labelled W_hy.": "Une flèche vers une sortie est notée W_hy."
"The state {name} is highlighted in both directions.": "L’état {name} est mis en évidence dans les deux sens."
"The state {name} is highlighted.": "L’état {name} est mis en évidence."
"A dashed gradient arrow comes into it from {name}.": "Une flèche de gradient en tirets y arrive depuis {name}."
"Dashed gradient arrows run from {start} to {end}, {route}.":
  "Des flèches de gradient en tirets vont de {start} à {end}, {route}."
"A dotted line marks that the gradient is cut between steps {a} and {b}.":
  "Une ligne pointillée indique que le gradient est coupé entre les pas {a} et {b}."
"Each layer starts from an initial state, h_0.": "Chaque couche part d’un état initial, h_0."
"The forward state at step {last} and the backward state at step 1 are concatenated and feed the only output, y-hat.":
  "L’état avant du pas {last} et l’état arrière du pas 1 sont concaténés et alimentent l’unique sortie, y-chapeau."
"Only h_{last} feeds an output, y-hat_{last}.": "Seul h_{last} alimente une sortie, y-chapeau_{last}."
"[figure]": "[figure]"
"[image: {alt}]": "[image : {alt}]"
"[image]": "[image]"
"if": "si"
"otherwise": "sinon"
"true": "vrai"
"false": "faux"
"and": "et"
"axis": "axe"
"by": "par"
"{count} minutes":
  one: "{count} minute"
  other: "{count} minutes"
"fill in one bubble in each row; row 1 comes first": "une case par ligne ; la ligne 1 vient en premier"
"fill in one bubble in each row": "noircir une case par ligne"
"fill in all that apply": "noircir toutes les bonnes cases"
"fill in one bubble": "noircir une case"
"one entry in each cell, from the left": "une valeur par case, depuis la gauche"
"one entry in each cell, from the top left": "une valeur par case, depuis le haut à gauche"
"Values are shown rounded but carried in full, so your last digit may differ. Marking allows for that.":
  "Les valeurs sont affichées arrondies mais calculées sans arrondi : votre dernier chiffre peut donc différer. La notation en tient compte."
"In this question, keep at least {count} significant figures in your working.":
  "Dans cet exercice, gardez au moins {count} chiffres significatifs dans vos calculs."
"A full answer makes these points:": "Une réponse complète contient ces éléments :"
"If you got": "Si vous avez trouvé"
"Total: {count} marks":
  one: "Total : {count} point"
  other: "Total : {count} points"
"Suggested time: {time}": "Durée conseillée : {time}"
"Answer any {count} questions of this section. If you answer more, your best {count} count.":
  one: "Traitez un exercice au choix dans cette partie. Si vous en traitez plus, le meilleur compte."
  other: "Traitez {count} exercices au choix dans cette partie. Si vous en traitez plus, les {count} meilleurs comptent."
"Time allowed: {time}": "Durée : {time}"
"Unless a question says otherwise, vectors are columns and logarithms are natural.":
  "Sauf indication contraire, les vecteurs sont des colonnes et les logarithmes sont népériens."
"Use a dark pen. Write only your final answer in each box, inside its lines, and fill in bubbles completely. A vector or matrix has more cells than it needs: leave the others empty.":
  "Utilisez un stylo foncé. N’écrivez dans chaque cadre que votre réponse finale, sans déborder, et noircissez entièrement les cases rondes. Un vecteur ou une matrice a plus de cases que nécessaire : laissez les autres vides."
"To correct an answer, cross it out and write the new one in the box or beside it. To correct a bubble, put a large cross through it and fill in the one that you mean. A person reads every correction.":
  "Pour corriger une réponse, barrez-la et écrivez la nouvelle dans le cadre ou à côté. Pour corriger une case, barrez-la d’une grande croix et noircissez la bonne. Chaque correction est lue par une personne."
"Do not write on the black squares or the codes in the margins.":
  "N’écrivez pas sur les carrés noirs ni sur les codes dans les marges."
"{time}, including extra time of {extra}": "{time}, dont {extra} de temps supplémentaire"
"{time}, plus extra time of {extra}": "{time}, plus {extra} de temps supplémentaire"
"Answer all questions, except where a section gives you a choice.":
  "Traitez tous les exercices, sauf lorsqu’une partie vous laisse le choix."
"Give each number to the precision stated. Counts are exact. In your working, keep at least {count} significant figures. You may go on from an earlier answer as you wrote it.":
  "Donnez chaque nombre avec la précision indiquée. Les dénombrements sont exacts. Gardez au moins {count} chiffres significatifs dans vos calculs. Vous pouvez repartir d’une réponse précédente telle que vous l’avez écrite."
"Answer both questions.": "Traitez les deux exercices."
"Answer all {count} questions.":
  one: "Traitez l’exercice."
  other: "Traitez les {count} exercices."
"{least} to {greatest}": "{least} à {greatest}"
"Each part gives [its marks], the answer, (the accepted range), and what each known mistake leads to.":
  "Chaque question donne [ses points], la réponse, (l’intervalle accepté) et le résultat de chaque erreur connue."
"{earlier} and {last}": "{earlier} et {last}"
"Working (optional), one step to a line": "Calculs (facultatif), une étape par ligne"
"Choose one.": "Choisissez une réponse."
"Tick all that apply.": "Cochez toutes les bonnes réponses."
"Choose the letter for each place, first to last.": "Choisissez la lettre de chaque rang, du premier au dernier."
"Choose a letter for each item.": "Choisissez une lettre pour chaque élément."
"True or false?": "Vrai ou faux ?"
"One number in each cell, to {precision}.": "Un nombre par case, avec {precision}."
"One whole number in each cell.": "Un nombre entier par case."
"Clear": "Effacer"
"True": "Vrai"
"False": "Faux"
"Place {number}": "Rang {number}"
"None of these": "Aucune de ces réponses"
"Row {row}, column {column}": "Ligne {row}, colonne {column}"
"Add row": "Ajouter une ligne"
"Add column": "Ajouter une colonne"
"Remove row": "Retirer une ligne"
"Remove column": "Retirer une colonne"
"Type as text": "Saisir en texte"
"Use the grid": "Utiliser la grille"
"Answer on this page. This browser keeps a draft as you go, but nothing is sent anywhere.":
  "Répondez sur cette page. Ce navigateur garde un brouillon au fur et à mesure, mais rien n’est envoyé."
"Work each number out: a calculation such as 2^10 earns nothing. A person marks any answer that cannot be read.":
  "Calculez chaque nombre : un calcul comme 2^10 ne rapporte rien. Une personne corrige toute réponse qui ne peut pas être lue."
"When you have finished, save your answers and hand in the saved file. On a shared computer, then clear the page.":
  "Quand vous avez fini, enregistrez vos réponses et rendez le fichier enregistré. Sur un ordinateur partagé, effacez ensuite la page."
"Saving needs JavaScript. Without it, type your answers into the .yaml file that came with this page.":
  "L’enregistrement nécessite JavaScript. À défaut, saisissez vos réponses dans le fichier .yaml fourni avec cette page."
"{answered} of {parts} answered.": "Réponses données : {answered} sur {parts}."
"This answer is not finished.": "Cette réponse est incomplète."
"Not finished: {labels}.": "Incomplet : {labels}."
"Hand in {file}, from your downloads.": "Rendez {file}, qui se trouve dans vos téléchargements."
"Your answers have changed since you saved {file}. Save again.":
  "Vos réponses ont changé depuis l’enregistrement de {file}. Enregistrez à nouveau."
"This browser keeps no draft, so save before you close the page.":
  "Ce navigateur ne garde pas de brouillon : enregistrez avant de fermer la page."
"Clear this page and its draft? Your answers stay in {file}, which you must hand in.":
  "Effacer cette page et son brouillon ? Vos réponses restent dans {file}, que vous devez rendre."
"These answers are not saved. Clear the page and lose them?":
  "Ces réponses ne sont pas enregistrées. Effacer la page et les perdre ?"
"Finish and clear": "Terminer et effacer"
"Save answers": "Enregistrer les réponses"
"{count} marks":
  one: "{count} point"
  other: "{count} points"
"Paper {code}": "Sujet {code}"
"Page {page} of {pages}": "Page {page} sur {pages}"
"Question {number}": "Exercice {number}"
"Answer {label}": "Réponse {label}"
"Answer": "Réponse"
"Formula sheet": "Formulaire"
"Extra working": "Calculs supplémentaires"
"Say which question your working belongs to.": "Indiquez à quel exercice se rapportent vos calculs."
"Question": "Exercice"
"Marks": "Points"
"Awarded": "Obtenus"
"Question {number}, continued": "Exercice {number}, suite"
"End of paper": "Fin du sujet"
"Answer sheet": "Feuille de réponses"
"Spare sheet {number}": "Feuille supplémentaire {number}"
"Name": "Nom"
"Student id": "N° d’étudiant"
"Worked solutions": "Corrigé détaillé"
"Marker's key": "Grille de correction"
"Solutions": "Corrigé"
"Key": "Grille"
"Total": "Total"
"The end. qgen checks your sheet with the lines below; leave them as they are.":
  "Fin. qgen vérifie votre feuille avec les lignes ci-dessous ; ne les modifiez pas."
"Type each answer after its label, as in `1a: 0.25`. Leave a part blank to skip it.":
  "Saisissez chaque réponse après son numéro, comme dans `1a: 0.25`. Laissez vide pour passer."
"Type {form}.": "Saisissez {form}."
"{answer}, or any other answer that does what is asked":
  "{answer}, ou toute autre réponse qui satisfait la demande"
"{answer}, for this example; another answer to {parts} leads to its own":
  "{answer}, pour cet exemple ; une autre réponse à {parts} mène à son propre résultat"
"Vectors are columns.": "Les vecteurs sont des colonnes."
"Logarithms are natural.": "Les logarithmes sont népériens."
"a full answer, with every step": "une réponse complète, avec toutes les étapes"
"{marks} each": "{marks} par réponse"
"at most {precision}": "au plus {precision}"
