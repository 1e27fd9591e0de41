"""Kinds of answer that are easily misjudged, each in its question's own terms (model-labelled).

Each row lists texts that earn the mark, and then texts that must not, with ¦ between them.
"""

import pytest

from qgen.answers.base import Option
from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.answers.inputs import QuestionTerms
from qgen.answers.types.array import Matrix, Vector
from qgen.answers.types.choice import Choice
from qgen.answers.types.formula import Formula
from qgen.answers.types.integer import Integer
from qgen.answers.types.matching import Matching
from qgen.answers.types.number import Number
from qgen.answers.types.select import Select
from qgen.answers.types.shape import Shape
from qgen.answers.types.short_text import ShortText
from qgen.answers.types.true_false import TrueFalse
from qgen.languages.language import Language
from qgen.maths.parse import parse
from qgen.maths.precision import Precision
from qgen.maths.symbols import Symbol


def number(key, *units):
    return Number(key, 0.001, Precision(), units)


def vector(*key):
    return Vector(list(key), [0.001] * len(key), Precision())


def listed(*texts):
    return tuple(Option(key, text) for key, text in zip("pqrst", texts, strict=False))


def formula(key, **domains):
    return Formula(parse(key), {name: Symbol(domain, name) for name, domain in domains.items()})


def asking(ask="Compute it.", text="", name="", others="", language="en"):
    return QuestionTerms(ask, text, name, tuple(others.split()), Language(language))


LSTM = "An LSTM layer has 64 units, and four gates. Each gate has its own weights and biases."
GROWTH = listed("It explodes", "It vanishes to zero", "It stays the same size", "It does not converge")

UNITS = [
    (number(-2.5, "m/s^2"), asking(), "-2.5ms^-2¦-2.5 ms⁻²", "-2.5 ms^-1¦-2.5 ms"),
    (number(2.5, "ms^-1"), asking(), "2.5 ms^-1¦2.5 per ms", "2.5 m/s"),
    (number(2.5, "mV/ms"), asking(), "2.5 mV ms^-1", "2.5 mV/s"),
    (number(2.5, "g^2"), asking(), "2.5 grams^2", "2.5 grams"),
    (number(0.075, "kW"), asking("Find the power $P$.", name="P"), "75 W = 0.075 kW", "2 P = 0.075 kW"),
    (number(2.5, "C"), asking("Find the charge."), "2.5 C", "2.5 °C"),
    (number(9.0, "N"), asking("Find the force $N$.", name="N"), "N = 9 N", "2 N = 9¦0.3 N = 9"),
    (Integer(20), asking("After how many periods is it paid?", "Interest is paid each year."), "20 years", "20 days"),
    (
        number(4.032, "ms"),
        asking("Each comparison takes 2 µs. How long does the sort take?"),
        "4.032 ms¦4.032 ms in total",
        "4.032 ms per comparison¦4.032 ms each¦4.032 for each comparison",
    ),
    (Integer(15), asking("Each worker makes 5 chairs. How many do 3 make?"), "15", "15 per worker¦15 each"),
    (
        Integer(12600),
        asking("Find the revenue for a week, in dollars.", "Demand is in loaves per day."),
        "12600 dollars per week¦12600 revenue",
        "12600 loaves¦12600 dollars per day",
    ),
    (number(28.3, "m^2"), asking(), "28.3 sq m¦28.3 sq. m", "28.3 sq ft"),
    (number(9.0, "min"), asking(), "540 s = 9 min¦5.4e2/60 = 9", "9 min = 540 s"),
    (Integer(12), asking("How many chairs must it sell?", "Each costs 50 euros."), "12 chairs", "12 euros"),
    (Integer(4096), asking("How many bytes are in one page?"), "4096 bytes per page", "4096 bits"),
    (
        number(2.5, "m", "metres"),
        asking("How long is it?", "A rod of 8.2 feet falls for 3 seconds."),
        r"2.5 m¦2.5m¦2.5 metres¦2.5 meters¦2.5 Metres¦2,5 m¦2.5 (m)¦2.5 [m]¦2.5 m.¦L = 2.5 m¦2.5 m long¦about 2.5 m"
        r"¦2.5\,\mathrm{m}¦$2.5\text{ m}$¦2.5 m (3 d.p.)¦8.2 ft × 0.3048 = 2.5 m¦2.5 in metres¦length in m: 2.5¦5/2 m",
        "2.5 feet¦2.5 ft¦2.5 seconds¦2.5 miles¦2.5 M¦2.5 km¦2.5 mm¦2.5 cm¦2.5 m/s¦2.5 m²¦2.5 m^2¦2.5 /m¦2.5 per metre"
        "¦2.5 square metres¦2.5 metres squared¦2.5 m per second¦2.5 furlongs¦2.5 yards¦2.5 m or 3 m¦length in feet: 2.5"
        "¦2.5 m s¦2.5 kilometres¦2.5 Meter pro Sekunde¦length (ft) = 2.5¦2.5 m 3¦2.5'¦2.5\"¦2.5 m^-1¦2.5 in",
    ),
    (number(2.5, "µs"), asking(), "2.5 µs¦2.5 μs¦2.5 us¦2.5 microseconds¦2.5 \\mu s", "2.5 ms¦2.5 hours¦2.5 s¦2.5 Ms"),
    (
        number(5.2, "MB"),
        asking("Give the size.", "Each value takes 4 bytes, or 32 bits."),
        "5.2 MB¦5.2MB¦5.2 megabytes¦5.2 MB in total¦5.2 MB of weights",
        "5.2 Mb¦5.2 mb¦5.2 mB¦5.2 MiB¦5.2 bytes¦5.2 bits¦5.2 megabits¦5.2 M¦5.2 GB¦5.2 MB/s¦5.2 million MB¦5.2 MB each",
    ),
    (number(3.0, "MW"), asking(), "3 MW¦3 megawatts", "3 mW¦3 Mw¦3 W¦3 MWh¦3 milliwatts"),
    (number(3.0, "mV"), asking(), "3 mV", "3 MV¦3 mv¦3 V"),
    (
        number(9.8, "m/s^2"),
        asking(),
        r"9.8 m/s^2¦9.8 m/s²¦9.8 m s^-2¦9.8 m s⁻²¦9.8 m·s⁻²¦9.8 m/s/s¦9.8m/s^{2}¦9.8 m / s^2¦9.8 m/s**2"
        r"¦9.8\,\mathrm{m/s^2}¦9.8 metres per second per second¦9.8 metres per second squared",
        "9.8 m/s¦9.8 m/s³¦9.8 m¦9.8 m s^2¦9.8 s^2/m¦9.8 km/s²¦9.8 ft/s^2¦9.8 m²/s",
    ),
    (number(12.0, "N m"), asking(), "12 N m¦12 N·m", "12 N¦12 m¦12 N/m"),
    (number(21.5, "°C"), asking(), r"21.5 °C¦21.5°C¦21.5℃¦21.5 C", "21.5 °F¦21.5 K"),
    (number(85.0, "%"), asking(), "85%¦85 %¦85 percent¦85", "0.85¦0.85%"),
    (number(0.5), asking("Give the error as a percentage."), "0.5%¦0.5", "50%"),
    (number(0.5), asking("Give the error."), "50%¦0.5", "0.5%"),
    (
        number(-1.3),
        asking("Predict the displacement.", "The car has moved $2.4$ km in 3 hours."),
        "-1.3 km¦−1.3km¦-1.3 kilometres¦displacement = -1.3 km¦-1.3 km displacement",
        "-1.3 m¦-1.3 miles¦-1.3 km/h¦1.3 km¦-1.3 Km²",
    ),
    (number(1.3), asking("How far is it, in km?", "A step is $80\\,\\mathrm{m}$."), "1.3 km", "1.3 m"),
    (number(1.3), asking("How far is it?", "It goes 2 km and then 700 m back."), "1.3", "1.3 m"),
    (number(180.0), asking("Give the time in minutes.", "It takes 3 hours."), "180 min¦180 minutes", "180 hours¦180 h"),
    (number(0.693), asking("Give the loss in nats."), "0.693 nats¦0.693 nat¦loss: 0.693", "0.693 bits"),
    (
        number(3.3),
        asking("How many parameters, in millions?"),
        "3.3 million¦3.3 million parameters",
        "3.3 billion¦3.3k",
    ),
    (Integer(5), asking("A corpus has 2 million tokens. How many shards?"), "5 shards", "5 million¦5 thousand shards"),
    (
        vector(1.5, -2.0),
        asking("Give the position in km."),
        "[1.5 km, -2 km]¦[1.5, -2] km",
        "[1.5 m, -2 m]¦[1.5, -2] m",
    ),
]
WORDS = [
    (number(78.4), asking("What is the percentage yield?"), "78.4%¦yield = 78.4 percent¦78.4", "0.784%¦7840%"),
    (number(0.784), asking("Give the percentage yield as a fraction."), "78.4%¦0.784", "0.784%"),
    (number(-1.25), asking(), "-1.25, so demand is elastic¦-1.25, so reject H0", "-1.25, so about two¦-1.25, so 1.25"),
    (
        Integer(4640),
        asking("How many parameters are left after 3 rounds?"),
        "4640 parameters after 3 rounds¦4640 (4608 weights + 32 biases)",
        "4640 after 30 rounds¦4640 after 3 hours¦4640 (4608 weights + 33 biases)¦4640 (4608 million + 32 biases)",
    ),
    (Integer(4), asking("By what factor does it grow?"), "4x¦×4¦4-fold¦fourfold¦4 times", "4x2¦4 times 2¦x"),
    (Integer(3), asking("Which is largest?"), "3rd¦the 3rd¦3rd step", "3x¦3 times¦1/3rd"),
    (Integer(1024), asking(), "1024 (2^10)¦1024 (32²)¦1024, i.e. 2^10", "1024 (2^9)¦1024, i.e. 1000¦1024 (-1)"),
    (number(0.8), asking(), "4/5 (0.8)¦4/5, i.e. 0.8¦8(10^-1)¦8*(10^-1)", "1/2 (0.8)¦4/5 (0.5)¦8(10^1)"),
    (
        vector(0.25, 0.75),
        asking(),
        "(¼, ¾)¦([25],[75])e-2¦[25, 75] x 10^-2¦10^{-2} [25, 75]¦1e-2*[25 75]¦(2.5, 7.5) x 10^-1¦[25,75]e-2",
        "[0.25, 0.75] x 10^-2¦0.25*[1, 3]¦0¦10^-2 [25, 75] x 10^-2",
    ),
    (vector(0.0, 0.0), asking(), "0¦0.0¦zero vector", "1¦[0, 0, 0]"),
    (
        ShortText("vanishing gradient"),
        asking("Name the problem."),
        "The vanishing gradient problem",
        "gradient problem",
    ),
    (Integer(44), asking("After how many steps is it lost?"), "after 44 time steps", "44 times"),
    (ShortText("x**2"), asking(), "x ** 2", "x^2"),
    (ShortText("LSTM"), asking("Which does not vanish?"), "LSTM", "not LSTM"),
    (number(1.2), asking("Prices rise by 20 percent. Give the multiplier."), "120%", "1.2%"),
    (number(0.5), asking("Give the percentage error."), "0.5%", "50%"),
    (
        number(0.4),
        asking(),
        "0.4, so growth is slow",
        "0.4, hence zero after relu¦0.4, so it is zero¦0.4, so sixty overall",
    ),
    (Integer(100), asking(), "100 (10^2)", "100(10^2)"),
    (
        number(11 / 36),
        asking(),
        "11/36 ≈ 0.31¦11 / 36 (0.306)¦0.3056 ≈ 0.3",
        "0.31¦11/36 = 0.3¦11/36 ≈ 0.5¦11/35 ≈ 0.31",
    ),
    (number(10.0), asking(), "9.974 ≈ 10", "9.974"),
    (number(0.64), asking("Given $h$, compute the slope.", "", "s", "h"), "1 - h^2 = 0.64", ""),
    (formula("4*h*d", h="size", d="size"), asking("Count them.", "", "n", "h d"), "4(hd) = 4hd¦4 × G = 4hd", ""),
    (
        TrueFalse(GROWTH, ("p", "r")),
        asking(),
        "1 and 3 true, 2 and 4 false¦1, 3: T; 2, 4: F¦1 true, 2 and 4 are false, 3 true",
        "1 and 2 true, 3 and 4 false¦1 and 3 true",
    ),
    (ShortText("O-"), asking("Which blood type is it?"), "type O-", "type O+"),
    (ShortText("5' to 3'"), asking(), "5'->3'¦5′ → 3′", "3'->5'"),
    (
        Integer(21760),
        asking("How many parameters has the layer?", LSTM),
        "21760 parameters¦21,760 trainable parameters¦21760 params in total¦21760 weights and biases¦21760 (I think)"
        "¦21760 in the layer¦The layer has 21760 parameters.¦21760 parameters in the LSTM layer¦total: 21760"
        "¦number of parameters = 21760¦4 × 5440 = 21760 parameters¦21760 (= 4 × 5440)¦21760, since there are 4 gates"
        "¦21760 because" + " it is a long story" * 30,
        "21760 per gate¦21760 parameters per gate¦21760/gate¦21760 each¦21760 for each gate¦21760 for one gate"
        "¦21760 a gate¦21760 in every gate¦per gate: 21760¦each gate has 21760¦21760 without biases¦21760 plus biases"
        "¦21760 + biases¦21760 - biases¦21760 more¦21760 times four¦21760 x 4¦21760 k¦21760 bytes¦21760 pro Gatter"
        "¦21760 squared¦21760 or so I hope not¦half the total = 21760¦21760 (= 4 × 5000)¦21760 h¦21760 (per gate)"
        "¦parameters per gate = 21760¦21760 × gates¦21760 * gates¦21760 (times the gates)¦one gate has 21760",
    ),
    (Integer(5440), asking("How many parameters has each gate?", LSTM), "5440 per gate¦5440 each¦per gate: 5440", ""),
    (
        Integer(5440),
        asking("Count the parameters per gate."),
        "5440 per gate¦5440 parameters per gate",
        "5440 per unit",
    ),
    (
        Integer(4440),
        asking("How many more does it need?", "B has fewer."),
        "4440 more¦4440 more parameters",
        "4440 fewer",
    ),
    (number(3.0), asking("How many times larger is it?"), "3 times¦3 times larger", "3 times smaller¦3 times 2"),
    (
        number(0.94),
        asking("Give the negative log-likelihood."),
        "negative log-likelihood: 0.94¦The negative log-likelihood is 0.94",
        "0.94 negative¦negative: 0.94¦0.94 (negative)",
    ),
    (
        formula("4*h", h="size"),
        asking("How many gate units are there?"),
        "The answer is 4h¦answer: 4h¦4h units¦N = 4h¦4h = N¦It is 4h.¦4h (I think)¦so 4h¦h + h + h + h = 4h¦'4h'",
        "4h (probably wrong)¦4h per gate¦4h or 3h¦not 4h¦4h each¦4h squared¦4h (times two)¦4h = 3h¦half: 4h¦4h million",
    ),
]
SIDES = [
    (
        number(0.75),
        asking(),
        "3/4 or 0.75¦0.75 or 75%¦3/4 (75 %)¦p = 3/4 or 0.75¦The chance is 3/4 or 0.75.¦p = 6/8 = 3/4 or 0.75",
        "1/2 or 0.75¦0.75 or 0.8¦1/2 or 3/4¦1/2 (75%)¦0.5 or 75%¦p = 1/2 or 75%¦0.7 or 75%¦3/4 or 0.8¦3/4 or 7/9",
    ),
    (number(0.5), asking(name="x"), "x = 1/2 or 0.5", "x = 0 or 1/2¦x = 1 or 1/2¦1/2 or 0.51¦1/2 or x = 0.5 or 1"),
    (number(2 / 3), asking(), "2/3 or 0.67¦67% or 2/3¦0.667 (67%)¦0.667 = 67%", "0.67 (67%)¦2/3 or 0.65"),
    (number(75.0), asking("What percentage pass?"), "30/40 (75%)", "30/40"),
    (Integer(4), asking("How many buses?"), "4, so it is enough", "4, so five buses¦4, so it is five"),
    (number(0.94), asking(), "0.94, so it shrinks per step", "0.94 so change sign¦0.94, so invert it"),
    (
        number(0.3),
        asking("If $P(A \\cap B) = 0.12$ and $P(B) = 0.4$, find $P(A|B)$.", name="p"),
        "P(A|B) = 0.3¦P(A∩B)/P(B) = 0.3¦P(A and B) / P(B) = 0.12/0.4 = 0.3",
        "P(B|A) = 0.3¦1 - P(A|B) = 0.3¦-P(A|B) = 0.3¦2P(A|B) = 0.3¦P(not A|B) = 0.3¦P(A∩B) = 0.3¦P(B) = 0.3",
    ),
    (
        Integer(10),
        asking("Compute $\\det A$.", name="D", others="A"),
        "det(A) = 10¦det A = 10¦|A| = 10¦determinant = 10¦ad - bc = 10",
        "-det(A) = 10¦det(2A) = 10¦det(A^-1) = 10¦tr(A) = 10¦det(A)^2 = 10",
    ),
    (number(2.5), asking("Find the mean $E[X]$.", name="m"), "E[X] = 2.5¦E(X) = 2.5¦μ = 2.5", "E[X^2] = 2.5"),
    (
        number(0.719),
        asking("Compute the total gradient $g_1 = \\partial L / \\partial h_1$.", name="g_1"),
        "g1 = 0.719¦dL/dh1 = 0.719¦dL/dh = 0.719¦dL1/dh1 + dL2/dh1 = 0.719",
        "∂L/∂h2 = 0.719¦-dL/dh1 = 0.719¦-g1 = 0.719",
    ),
    (number(0.5), asking("Give $dL_1/dh_1$.", name="v"), "dL1/dh1 = 0.5¦dL/dh1 = 0.5", "dL2/dh1 = 0.5"),
    (number(0.64), asking("Find the slope at $h$.", name="s", others="h"), "1 - h^2 = 0.64", ""),
    (number(0.004), asking("Find $[H^+]$.", name="H"), "[H+] = 0.004¦[H⁺] = 0.004", "2[H+] = 0.004"),
    (number(0.3), asking("Compute $\\|w\\|^2$.", name="n"), "w^T w = 0.3¦||w||^2 = 0.3", "2||w||^2 = 0.3"),
    (formula("(x+1)**2", x="real"), asking("Write $1 + 2x + x^2$ as a square."), "x^2+2x+1 = (x+1)^2", ""),
    (
        number(3.2),
        asking("We reject when $|\\bar{x} - 50|$ exceeds a threshold. Find it."),
        "|x̄ - 50| > 3.2¦|xbar-50| > 3.2",
        "|x̄ - 40| > 3.2¦|x̄ - 50| < 3.2¦|x̄ - 50|",
    ),
    (number(-1.0), asking(), "x = 2 - 3 = -1", r"x=1or x=-1¦x=1\text{or}x=-1¦x=1andx=-1"),
    (number(-10.0), asking(), "-10, so B is invertible¦-10, so gradients explode", "-10, so that is per gate"),
    (formula("2*x", x="real"), asking("Find $f'(x)$.", name="d"), "f'(x) = 2x¦f' = 2x", "f(x) = 2x¦f''(x) = 2x"),
    (formula("2*s", s="real"), asking("Write $ds/dz$.", name="slope"), "ds/dz = 2s", "dz/ds = 2s"),
    (number(0.5), asking("Give the new weight.", name="w'"), "w = 0.5¦w' = 0.5¦w + Δw = 0.5", "-w' = 0.5¦Δw = 0.5"),
    (number(0.5), asking("Give the rise.", name="T_{rise}"), "ΔT = 0.5", ""),
    (Integer(600), asking("By how much does it exceed the cost?", "It pays each year."), "600", "600 per year"),
    (Integer(25), asking("It runs on each chunk. How many frames can a chunk hold?"), "25 frames per chunk", ""),
    (number(1.5), asking("Give the loss as a mean over the real bars."), "1.5 per bar", "1.5 per song"),
    (number(6.0), asking("It was a mean over the bars. Give the sum."), "6", "6 per bar"),
    (Integer(12), asking("How many cells are there after one hour?"), "12 cells after one hour", "12 after two hours"),
    (Choice(listed("It tends to 0", "It tends to 1"), "p"), asking(), "A - it tends to zero", "B - it tends to zero"),
    (
        number(0.3),
        asking("Compute $P(D \\mid +)$, the chance of disease.", "", "chance"),
        "P(D|+) = 0.3¦P(D | +) = 0.03/0.1 = 0.3¦Pr(D|+) = 0.3¦P(ill | positive) = 0.3¦p = 0.3",
        "P(+|D) = 0.3¦1 - P(D|+) = 0.3¦P(D) = 0.3¦P(not D|+) = 0.3¦P(D|-) = 0.3¦Pr(+|D) = 0.3¦P(D∩+) = 0.3",
    ),
    (
        number(-0.4),
        asking("Give $\\partial L/\\partial w$.", "", "slope", "w"),
        "dL/dw = -0.4¦dw = -0.4¦w.grad = -0.4",
        "dL/db = -0.4¦w = -0.4¦L = -0.4¦dL/dw * lr = -0.4",
    ),
    (
        Matrix([[1, 2], [3, 4]], [[0, 0]] * 2, None),
        asking("Compute $A^{-1}$.", "", "inverse", "A"),
        "A^-1 = [1 2; 3 4]¦inv(A) = [1 2; 3 4]",
        "A = [1 2; 3 4]¦A^T = [1 2; 3 4]",
    ),
    (Integer(40), asking("Find $Q$.", "Demand is $P = 100 - 2Q$.", "Q"), "Q* = 40¦q = 40", "P* = 40¦P = 40"),
    (
        vector(20.0, 35.0),
        asking("Give the price $P$ and the quantity $Q$."),
        "(P, Q) = (20, 35)¦Q = 35, P = 20",
        "(Q, P) = (20, 35)",
    ),
    (
        Shape([16, 64, 9]),
        asking("Give the shape as (batch, channels, length)."),
        "batch=16, channels=64, length=9¦(channels=64, batch=16, length=9)",
        "(channels=16, batch=64, length=9)",
    ),
    (number(0.42), asking("What share is mixed?", "Take $p = 0.7$ and $q$.", "share"), "2pq = 0.42", "2s = 0.42"),
    (number(2.5), asking("Find the spread.", "It has mean 12 and variance 6.25."), "spread = 2.5", "variance = 2.5"),
    (number(0.4), asking("Find the rest.", "Let $a = 0.6$.", "r"), "1 - a = 0.4", "1 - b = 0.4"),
    (
        number(0.3),
        asking("Compute `h`.", "The state is $h_0 = 0.5$, or h = 0.5, and the step size $s = 0.1$.", "h_2"),
        "state = 0.3¦h = 0.3¦0.3 (state)",
        "step size = 0.3¦0.3 size",
    ),
    (
        number(0.94),
        asking("Compute $g$.", "Let $h = 0.6$.", "g", "h w"),
        "g = 0.94¦G = 0.94¦g: 0.94¦g is 0.94¦0.94 = g¦g(h) = 0.94¦g ≈ 0.94¦1 - 0.1h = 0.94¦1 - 0.06 = 0.94¦∴ g = 0.94"
        "¦I get 0.94¦g comes to 0.94¦0.94 (exact)"
        "¦0.94 = 1 - 0.06¦g = 0.94 = 47/50¦0.94 = 94%¦g = g - 0.1*w = 0.94¦h = 0.6, g = 0.94¦h = 0.6 so g = 0.94"
        "¦-g = -0.94, so g = 0.94¦gradient = 0.94¦0.9401 ≈ 0.94¦2w = 0.94¦$g=0.94$¦g=0.94.¦0.94 = 0.47 × 2",
        "-g = 0.94¦−g = 0.94¦1 - g = 0.94¦2g = 0.94¦2*g = 0.94¦g/2 = 0.94¦g^2 = 0.94¦g² = 0.94¦|g| = 0.94¦1/g = 0.94"
        "¦g + 1 = 0.94¦log(g) = 0.94¦ln g = 0.94¦√g = 0.94¦sqrt(g) = 0.94¦0.94 = -g¦0.94 = 1 - g¦0.94 = 2g¦-(g) = 0.94"
        r"¦\frac{g}{2} = 0.94¦g × 2 = 0.94¦g h = 0.94¦0.94 = 1 - 0.5¦0.94 = 0.5¦0.5 = 0.94¦g = 0.94 = 2*0.5¦-y = 0.94"
        "¦gh = 0.94¦g' = 0.94¦dg/dh = 0.94¦0.94 I¦0.94 and up¦0.94 off¦g times 2 = 0.94¦sigmoid(g) = 0.94¦g% = 0.94"
        "¦max(g, 0) = 0.94¦negative = 1 - 0.06 = 0.94"
        "¦negative: 0.94¦minus g = 0.94¦half of g is 0.94¦g squared = 0.94¦the magnitude is 0.94¦g > 0.94¦g != 0.94"
        "¦0.94 (from 0.5 to 0.99)¦g = 0.94, h = 0.6¦g = 0.5, g = 0.94¦-g = 1 - 0.06 = 0.94¦-g: 0.94¦g += 0.94"
        "¦0.94 = 1 - 0.05¦1 - y = 0.94¦0.94 = tanh(1)¦g/2 is 0.94¦-G = 0.94¦0.94 = 0.94 + 1"
        "¦exp(g) = 0.94¦g^{-1} = 0.94",
    ),
    (
        number(0.64),
        asking("Compute the slope.", "", "s", "h"),
        "1 - h^2 = 0.64¦1 - 0.36 = 0.64¦0.64 = 1 - h²",
        "-s = 0.64",
    ),
    (number(0.3), asking(name=r"\hat{y}_{1}", others="y_1"), "ŷ₁ = 0.3¦1 - y_1 = 0.3", "-ŷ_1 = 0.3¦1 - ŷ₁ = 0.3"),
    (number(0.3), asking(name=r"\tilde{h}_{2}^{(1)}"), "h~_2^(1) = 0.3", "-h̃_2^(1) = 0.3¦1 - h~_{2}^{(1)} = 0.3"),
    (Integer(4), asking(), "most = 3 + 1 = 4¦one_way = 4¦square = 2^2 = 4¦2 gates -> 2*2 = 4", "square = 4"),
    (number(0.06), asking("Compute $1 - g$.", "", "g"), "1 - g = 0.06¦1-g=0.06", "2 - g = 0.06"),
    (
        number(-0.4),
        asking("Compute the gradient.", "", r"\frac{\partial L}{\partial w_{1}}", "L w_1"),
        r"dL/dw1 = -0.4¦∂L/∂w₁ = -0.4¦\frac{\partial L}{\partial w_1} = -0.4¦dL/dh * dh/dw1 = -0.4",
        r"-dL/dw1 = -0.4¦-∂L/∂w₁ = -0.4¦2 dL/dw_1 = -0.4¦-\frac{\partial L}{\partial w_1} = -0.4",
    ),
    (
        vector(1.0, 2.0),
        asking("Compute $h_2$.", "", "h_{2}"),
        "h_2 = [1, 2]¦h2^T = [1, 2]",
        "-h_2 = [1, 2]¦2 h₂ = [1, 2]",
    ),
    (
        Matrix([[1, 2], [3, 4]], [[0, 0]] * 2, None),
        asking(name="W"),
        "W = [1 2; 3 4]",
        "W^T = [1 2; 3 4]¦W' = [1 2; 3 4]",
    ),
    (formula("4*h", h="size"), asking("Give $P$.", "", "P"), "P = 4h¦P(h) = 4h", "-P = 4h¦P/2 = 4h¦2P = 4h"),
    (
        number(1.442),
        asking("A unit is saturated exactly when $|a_i|$ exceeds a certain value. Find that value."),
        "|a| > 1.442¦|a_i| > 1.442¦|a|>1.442¦> 1.442¦|a| ≥ 1.442¦|a| >= 1.442¦1.442 < |a|¦above 1.442¦abs(a) > 1.442",
        "|a| < 1.442¦-a > 1.442¦2|a| > 1.442¦below 1.442¦|a| > 1.442 or |a| < 1¦|a| != 1.442",
    ),
    (Integer(7), asking("Find the smallest whole $k$ at which it is lost."), "k >= 7¦k ≥ 7¦at least 7", "k > 7¦k <= 7"),
    (number(0.4), asking("Entries above 0.5 pass. Give the signal."), "0.4", "h > 0.4"),
]
WORKING = [
    (
        number(54.6, "km"),
        asking("Find the range.", "", "R"),
        "R = 18.2 km/s × 3 s = 54.6 km¦R = 18200 × 3 = 54600 m = 54.6 km¦t = 27.3\ndouble it: 2 x 27.3 = 54.6 km"
        "¦s = 2981.16\nroot of that = 54.6¦a = 50\nb = 4.6\nadd them to get 54.6",
        "double it: 54.6¦root of that = 54.6¦R = 3 s = 54.6 km",
    ),
    (number(0.19), asking("Find the chance of a positive test.", "", "pos"), "P(+) = 0.19", "1 - P(+) = 0.19"),
    (number(6.8), asking("Give the rate as a percentage."), "1.068 - 1 = 0.068 = 6.8%", "0.68 = 6.8%"),
    (
        Integer(120),
        asking("Count them.", "", "total"),
        "2(45+13) = 116\n+4 = 120¦62*2 = 124\n- 4 = 120¦30*2 = 60\n×2 = 120¦a = 240\n÷ 2 = 120¦v = 60\n2v = 120"
        "¦45+13 = 58\n62-4 = 58\n120¦a = 120.5\nround down: 120"
        "¦floor(120.5) = 120¦8 x 15 = 120¦-log(0.5) × 173.1 = 120",
        "2(45+13) = 116\n+4¦116\n+4 = 120 or 121¦2v = 120¦see line 120¦up to 120¦moins 120¦answer - 120",
    ),
    (number(4.0), asking("Compute the variance.", "", "v"), "σ² = 4¦1 - a^2 = 4¦Part a: 4", "upper bound: 4"),
    (
        number(0.94, "m"),
        asking("By how much does it change?", "It may decline."),
        "it changes by 0.94¦0.94, so the gradient vanishes¦0.94 by symmetry",
        "shrinks 0.94¦a loss of 0.94¦ft 0.94¦0.94 which is in feet¦e to the 0.94¦arctan 0.94¦a tenth of 0.94"
        "¦it isnt 0.94¦0.94, then subtract the bias¦0.94, which must be multiplied by w¦0.94 by gate",
    ),
    (Integer(330), asking("How many parameters has it?", LSTM), "330 LSTM parameters", "330 gates¦weights alone 330"),
    (
        Matrix([[1.5, -0.5], [-2, 1]], [[0.001] * 2] * 2, Precision()),
        asking(),
        "-1/2 [[-3,1],[4,-2]]¦1/(-2) * [[-3,1],[4,-2]]¦[[3,-1],[-4,2]]/2¦(1/2)[3 -1; -4 2]",
        "1/2 [[-3,1],[4,-2]]¦[[3,-1],[-4,2]]/-2¦1/2 [[3,-1],[-4,2]]/2",
    ),
    (
        Matrix([[0.5, 0], [0, -2]], [[0.001] * 2] * 2, Precision()),
        asking(),
        "diag(0.5, -2)¦J = diag([0.5, -2])¦\\operatorname{diag}(1/2, -2)",
        "diag(-2, 0.5)¦diag(0.5)¦diag(0.5, -2, 0)¦diag([[0.5, 0], [0, -2]])¦diag(0.5, -2) W¦diag(0.5, -2)^(-1)",
    ),
    (
        Choice(GROWTH, "p"),
        asking("What happens to the gradient?"),
        "A, as 1.1 > 1",
        "A, so it vanishes to zero¦A as it vanishes to zero¦A, the gradient shrinks every step",
    ),
    (Matching(GROWTH[:2], GROWTH, ("q", "p")), asking(), "1: B because it is small; 2: A", "1: B, A and C; 2: A"),
    (Integer(5272), asking(), "585\n5265\nAnswer: 5272¦a = 9*585 +\nAnswer: 5272", "5272\nAnswer: 5265"),
    (vector(1.5, -0.7), asking(), "z =\n    1.5000\n   -0.7000¦[1, 2]\nAnswer: [1.5, -0.7]", ""),
    (Integer(5272), asking(), "İlk İşlem İçin\nAnswer: 5272¦İİİİİİİİİ\nAnswer: 5272", "İİİİİİİİİ\nAnswer: 15272"),
    (Integer(58120), asking(), "58 120", "a = 58\n120"),
    (vector(0.5, 0.3), asking(), "s = 3\n0.5 0.3¦h = 0.5\n0.3", ""),
    (ShortText("2^n-1"), asking(), "2^n - 1", "2^{n-1}¦2ⁿ⁻¹"),
    (ShortText("integration"), asking(), "integration, since it is an area", "integration by parts"),
    (
        Integer(17410),
        asking("Find P(+).", "", "cost", "n"),
        "585+120 = 715\nso the cost is 17160+250 = 17410¦1) 705*24 = 16920\n2) 16920+490 = 17410"
        "¦t = 1741 Ω × 10 F = 17410¦P(+) = 17000 + 410\n= 17410",
        "half the cost is 17160+250 = 17410¦1) 17410\n2) 16920¦5 t = 17410 F = 17410",
    ),
    (
        number(0.848),
        asking("Compute $h$.", "", "h", "x"),
        "a = 0.7*0.5 + 0.4*2 = 1.25\nh = tanh(1.25) = 0.848¦a = 1.25\n0.848¦a = (1.25\nh = 0.848¦h = 0.5\nh = 0.848"
        "¦h = tanh(a)\n= tanh(1.25)\n= 0.848¦first find a, or maybe not\nh = 0.848"
        "¦-h = -0.848\nh = 0.848¦tanh(1.25)\n0.848"
        "¦a = 1.25\nThe answer is 0.848¦a = 1.25  # sum\nh = 0.848  # done¦a = 1.25\nso h is 0.848¦h = 0.848\nI think"
        "¦a = 1.25\n\nAnswer: 0.848¦a = 1.25\n=> h = 0.848¦- a = 1.25\n- h = 0.848¦1. a = 1.25\n2. h = 0.848",
        "0.5\n0.848¦h = 0.5 or\nh = 0.848¦h = 0.5\nor 0.848¦h = 0.848\nh = 0.5¦h = 1 -\n0.848¦a = 1.25\n-h = 0.848"
        "¦h = 0.5\nor\n0.848¦h = 0.848\n+ 1¦a = 1.25\nh = tanh(1.25)",
    ),
    (
        Matrix([[1, 2], [3, 4]], [[0, 0]] * 2, None),
        asking(),
        "a = 2\nW =\n1 2\n3 4¦a = 2\nW = [[1, 2],\n[3, 4]]¦- [1, 2]\n- [3, 4]¦a = 2*1\n[[1, 2], [3, 4]]",
        "0 0\n1 2\n3 4¦[[0, 0],\n[1, 2],\n[3, 4]]",
    ),
    (formula("4*h*(d+1)", h="size", d="size"), asking(), "one gate = h(d+1)\nP = 4h(d+1)¦4hd\n+ 4h", "4h\nd+1"),
]
OWN_TERMS = [
    (
        Choice(GROWTH, "q"),
        asking("What happens to the gradient?"),
        "the gradient vanishes¦B - vanishing gradient",
        "the gradient explodes¦the gradient never vanishes¦B, the gradient explodes¦the loss vanishes¦the gradient",
    ),
    (Choice(GROWTH, "q"), asking("Does the signal grow or shrink?"), "B", "B, grow"),
    (
        Select(listed("4", "7", "9", "11"), ("q", "s")),
        asking("Which are prime?"),
        "B and D are prime",
        "B and D are not prime",
    ),
    (
        Choice(listed("Reject the null", "Fail to reject the null"), "q"),
        asking("What do you conclude?"),
        "do not reject¦B (don't reject)¦fails to reject¦B, since |Z| < 2",
        "reject¦B (reject)¦B, reject¦B because reject the null",
    ),
    (
        Choice(listed("Converges", "Diverges"), "p"),
        asking("The ratio test fails here. What does the series do?"),
        "the series converges¦A because it converges",
        "fails to converge¦A because it diverges",
    ),
    (
        Choice(listed("The LSTM", "The GRU"), "p"),
        asking("A smaller cell trains faster. Which cell is larger?"),
        "the LSTM is larger¦A is larger",
        "the LSTM is smaller¦the LSTM trains faster",
    ),
    (Choice(listed("The LSTM", "The GRU"), "p"), asking("Which never resets?"), "LSTM never resets", "LSTM resets"),
    (Choice(listed("Network P", "Network Q"), "p"), asking(), "A (P)", "A (Q)"),
    (
        Choice(listed("Konvergiert", "Divergiert"), "p"),
        asking("Sie ist nicht klein. Was gilt?"),
        "A",
        "konvergiert nicht",
    ),
    (Choice(listed("Potassium", "Nitrogen"), "p"), asking(), "potassium", "P"),
    (Select(GROWTH, ("p", "q")), asking("Some are false. Select the true ones."), "A, B", "A true, B false"),
    (Choice(listed("True", "False"), "q"), asking(), "F¦f¦false", "T¦t¦N"),
    (Choice(listed("Yes", "No"), "p"), asking(), "Y¦y", "N¦n"),
    (
        vector(1.1, 0.2),
        asking("Give the eigenvalues, the larger first."),
        r"λ1 = 1.1, λ2 = 0.2¦λ₁ = 1.1, λ₂ = 0.2¦λ2 = 0.2, λ1 = 1.1¦\lambda_1 = 1.1; \lambda_2 = 0.2¦l1=1.1 l2=0.2"
        "¦λ1 = 1.1 and λ2 = 0.2¦λ1 = 1.1\nλ2 = 0.2¦λ1 = 0.65 + 0.45 = 1.1, λ2 = 0.65 - 0.45 = 0.2¦λ = 1.1, 0.2"
        "¦λ1 = 1,1; λ2 = 0,2¦(λ1, λ2) = (1.1, 0.2)¦[λ1 = 1.1, λ2 = 0.2]¦h[1] = 1.1, h[2] = 0.2¦λ1: 1.1, λ2: 0.2"
        "¦t = 1.3\nλ1 = 1.1\nλ2 = 0.2¦λ_{1}=1.1, λ_{2}=0.2.¦eigenvalues: λ1 = 1.1, λ2 = 0.2",
        "λ2 = 1.1, λ1 = 0.2¦λ1 = 1.1, λ1 = 0.2¦λ1 = 1.1 or λ2 = 0.2¦λ1 = 1.1, -λ2 = 0.2"
        "¦λ1 = 1.1, λ3 = 0.2¦a = 1.1, b = 0.2",
    ),
    (vector(1.1, 0.2), asking("Find $(w, b)$."), "w = 1.1, b = 0.2¦b = 0.2, w = 1.1", "b = 1.1, w = 0.2"),
    (
        Matching(listed("Network P", "Network Q", "Network R"), GROWTH, ("q", "p", "s")),
        asking(),
        "Q-A, R-D, P-B¦P: B, Q: A, R: D¦P→B Q→A R→D¦PB QA RD¦P=B; Q=A; R=D¦Network P: B, Network Q: A, Network R: D"
        "¦p-b, q-a, r-d¦P - B\nQ - A\nR - D¦P: vanishes, Q: explodes, R: D¦B-P, A-Q, D-R¦P is B, Q is A, R is D",
        "Q-B, R-A, P-D¦P-B, P-A, R-D¦S-B, Q-A, R-D¦Q-A, R-D",
    ),
    (
        Matching(listed("The box marked $P$", "The arrow $Q$"), GROWTH, ("q", "p")),
        asking(),
        "Q-A, P-B¦box: B, arrow: A",
        "Q-B, P-A",
    ),
    (
        Choice(GROWTH, "p"),
        asking("Does it explode or vanish?"),
        "A (explodes)¦explodes¦It explodes.¦exploding¦a) explodes¦A - it explodes¦A, explodes¦EXPLODES¦A (I think)"
        "¦|λ| = 1.1\nA¦A because 1.1 > 1¦A: exploding",
        "A (vanishes)¦B (explodes)¦does not explode¦explodes or vanishes¦it¦A or B¦A (not sure, maybe B)¦never explodes"
        "¦A vanishes¦A = B",
    ),
    (Choice(GROWTH, "s"), asking(), "does not converge¦D (does not converge)", "converges¦D (converges)"),
    (Choice(listed("It grows without bound", "It shrinks"), "p"), asking(), "grows¦A (grows)", "bound¦bounded"),
    (Choice(listed("It grows quickly", "It grows slowly"), "p"), asking(), "grows quickly¦quickly¦A (grows)", "grows"),
    (
        Select(GROWTH, ("p", "q")),
        asking(),
        "explodes, vanishes¦A (explodes), B (vanishes)¦explodes and vanishes",
        "A or B",
    ),
    (Select(GROWTH, ("p", "q")), asking(language="de"), "A und B", "A oder B"),
    (TrueFalse(GROWTH, ("p", "r")), asking(language="de"), "wahr, falsch, wahr und falsch¦W F W F¦T F T F", "w w w f"),
    (TrueFalse(GROWTH, ("p", "r")), asking(language="fr"), "vrai, faux, vrai et faux¦V, F, V, F", "V ou F, F, V, F"),
    (TrueFalse(GROWTH, ("p", "r")), asking(), "T, F, T, F (I think)", "T, F, T, ?¦1T 2F 3T¦T, F, T¦T?, F, T, F"),
    (Shape([32, 5]), asking("Give the shape of the output."), "output: (32, 5)¦(32, 5) output", "(32, 5) per step"),
]
SIGNS = [
    (
        ShortText("out[:, -1]"),
        asking(),
        "out[:, -1]¦out[:,-1]¦`out[:, -1]`¦out[ :, −1 ]¦The answer is out[:, -1].",
        "out[-1]¦out[-1, :]¦out[:, :-1]¦out[:, 1]¦out[:-1]¦out(:, -1)¦out[::-1]¦out -1¦out[:; -1]",
    ),
    (ShortText("[0, 1)"), asking(), "[0, 1)¦[0,1)¦[0, 1).", "(0, 1]¦[0, 1]¦(0, 1)¦0, 1¦[0.1)¦[01)¦[0, -1)"),
    (ShortText("O(n^2)"), asking(), "O(n^2)¦O(n²)¦$O(n^{2})$", "O(n2)¦O(n)^2¦O(n*2)¦O(n_2)"),
    (ShortText("x[n-1]"), asking(), "x[n - 1]", "x[n1]¦x[n+1]¦x[n]-1"),
    (ShortText("x[len-1]"), asking(), "x[len - 1]", "x[len1]"),
    (ShortText("A^-1"), asking(), "A⁻¹¦A^{-1}¦A^(-1)", "A^1¦A-1"),
    (ShortText("C++"), asking(), "c++", "C¦C#¦C--"),
    (ShortText("a < b"), asking(), "a<b", "a > b¦a <= b¦ab"),
    (ShortText("[1, 2]"), asking(), "[1,2]", "[12]¦[1.2]¦{1, 2}¦[-1, 2]"),
    (ShortText("many-to-one"), asking(), "Many to one¦many–to–one¦“many-to-one”¦many_to_one", "one-to-many"),
    (ShortText("order parameter"), asking(), "order parameter¦It is called the order parameter", "parameter"),
    (ShortText("n!"), asking(), "n!", "n"),
    (ShortText("GPT-2"), asking(), "gpt2¦GPT 2", "GPT-3"),
    (formula("3*exp(1) - 1 + z", z="real"), asking(), "3e - 1 + z¦3*e-1+z", "3e-1+z"),
    (formula("exp(2) - 1"), asking(), "exp(2)-1¦e^{2}-1¦e²−1¦(e-1)(e+1)", "exp(2)¦6.389"),
    (
        formula("(1 - z) * a + z * b", z="real", a="real", b="real"),
        asking(),
        "(1-z) o a + z o b¦(1-z) ∘ a + z ∘ b¦(1-z) x a + z x b",
        "(1-z) o b + z o a",
    ),
]
ROWS = [*UNITS, *WORDS, *SIDES, *WORKING, *OWN_TERMS, *SIGNS]


def earns_the_mark(answer, terms, typed):
    try:
        return answer.compare(answer.read(typed, terms)).right
    except Unreadable:
        return False


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        (Matrix([[0.9, 0], [0, 0.9]], [[0.001] * 2] * 2, Precision()), "0.9*[[1,0],[0,1]]"),
        (vector(-3.0, 6.0), "-3(1, -2)"),
        (number(0.5), "x = 1/2 or 0"),
        (vector(-3.0, 6.0), "[?, 6] = [?, 6.0]"),
        (formula("floor(n/2)", n="size"), "n/2, rounded down"),
        (formula("exp(-t/a)", t="real", a="real"), "exp(-t/b), b = a"),
    ],
)
def test_what_may_be_right_goes_to_a_person(answer, typed):
    with pytest.raises(Unreadable) as raised:
        answer.read(typed)
    assert type(raised.value) is not NotAnAnswer


def test_a_direction_that_only_the_givens_use_may_be_a_sign():
    with pytest.raises(Unreadable) as raised:
        number(-1.3).read("1.3 km west", asking("She walks 3.2 km east and 4.5 km west. Give her displacement in km."))
    assert type(raised.value) is not NotAnAnswer


@pytest.mark.parametrize("typed", ["T, ??, T, F", "T, ???, T, F", "T, not sure, T, F", "T?TF"])
def test_each_way_of_leaving_out_an_item_leaves_out_one(typed):
    answer = TrueFalse(GROWTH, ("p", "r"))
    assert answer.read(typed).shown == "T, ?, T, F"


@pytest.mark.parametrize(("answer", "terms", "right", "other"), ROWS, ids=[row[2][:24] for row in ROWS])
def test_only_right_answers_earn_the_mark(answer, terms, right, other):
    missed = [typed for typed in right.split("¦") if not earns_the_mark(answer, terms, typed)]
    let_through = [typed for typed in other.split("¦") if earns_the_mark(answer, terms, typed)]
    assert not missed + let_through, f"missed {missed}; let through {let_through}"
