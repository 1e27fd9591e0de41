"""Typed formulas and the verdict that a careful teacher gives each (model-labelled)."""

import subprocess
import sys

import msgspec
import numpy as np
import pytest

from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.answers.inputs import QuestionTerms
from qgen.answers.types.formula import Formula
from qgen.maths.evaluate import evaluate
from qgen.maths.notation import name_latex
from qgen.maths.parse import parse
from qgen.maths.shape_inference import Shapes
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Call, call, rewrite


def symbols(**groups):
    """`real="a b"`, `h="u v"` for vectors of h, `h_d="W"` for h x d matrices; `name=latex` sets the LaTeX."""
    declared = {}
    for group, names in groups.items():
        scalar = group in ("size", "real", "positive")
        sizes = () if scalar else tuple(parse(size.replace("P", "+")) for size in group.split("_"))
        for item in names.split():
            name, _, latex = item.partition("=")
            domain = group if scalar else ("vector", "matrix")[len(sizes) - 1]
            declared[name] = Symbol(domain, latex or name_latex(name), sizes)
    return declared


def formula(key, declared, without=()):
    def transposes(node):
        return call("transpose", node.args[0]) if isinstance(node, Call) and node.op == "attribute" else node

    return Formula(rewrite(parse(key), transposes), declared, without)


TERMS = QuestionTerms("Give the forget gate.", "An LSTM has three gates and a candidate.")


def verdict(answer, typed):
    try:
        return "right" if answer.compare(answer.read(typed, TERMS)).right else "wrong"
    except NotAnAnswer:
        return "wrong"
    except Unreadable:
        return "review"


SIZES = symbols(size="h d v")
REALS = symbols(real="x y z")
LSTM = symbols(
    size="h d",
    d="x_t",
    h=r"h_prev=h_{t-1} C_prev=C_{t-1} C_tilde=\tilde{C}_t C_t f_t i_t o_t b_f b_i b_c b_o",
    h_d="W_f W_i W_c W_o",
    h_h="U_f U_i U_c U_o",
)
GRU = symbols(
    size="h d",
    d="x_t",
    h=r"h_prev=h_{t-1} h_tilde=\tilde{h}_t z_t r_t b_z b_r b_h",
    h_d="W_z W_r W_h",
    h_h="U_z U_r U_h",
)
JOINED = symbols(size="h d", d="x_t", h="h_prev=h_{t-1} b_f", h_hPd="W_f", h_d="W", h_h="U")
ROWS = symbols(size="h d", d="X_t", h="H_prev=H_{t-1} R_t b_h", d_h="W_xh", h_h="W_hh")
BPTT = symbols(
    size="n v T",
    n=r"h_t h_prev=h_{t-1} delta g=\frac{\partial{L}}{\partial{h_t}}",
    v=r"y_hat=\hat{y}_t y_t",
    n_n="W_hh",
    v_n="W_hy",
)
ARRAYS = symbols(size="h d", h="a b c", d="x", h_h="U V", h_d="W", real="k")

# A key, its symbols, then the answers that are right, that are wrong, and that go to review, parted by ¦.
TABLE = [
    (
        "4*h*(d+h+1)",
        SIZES,
        r"""4h(d+h+1) ¦ 4*(h*d + h^2 + h) ¦ 4hd + 4h² + 4h ¦ 4×h×(d+h+1) ¦ 4h（d+h+1） ¦ [d+h+1]*4h
        4 \cdot h (d+h+1) ¦ P = 4h(d+h+1) ¦ 4{h(d+h)+h} ¦ 4 x h x (d+h+1) ¦ 4H(D+H+1) ¦ 4(h**2+dh+h)
        $4h\left(d+h+1\right)$ ¦ '4h(d+h+1)' ¦ "4h(d+h+1)" ¦ 4h(d+h+1) parameters ¦ 4h(d+h+1). ¦ (d+h+1)h*4
        4h(d+h+1) # four blocks ¦ 4h(d+h+1) (three gates and the candidate) ¦ 4.0h(d+h+1) ¦ = 4h(d+h+1)
        total = 4(hd+hh+h) = 4h(d+h+1) ¦ 4ℎ(𝑑+ℎ+1) ¦ 4h(d+h+1), where h = hidden size ¦ 8h(d+h+1)÷2
        0,5*8h(d+h+1) ¦ 4,000h(d+h+1)/1000 ¦ 4e0h(d+h+1) ¦ 4h(d+h+1) + v - v ¦ \(4\,h\,(d+h+1)\)
        4h(d+h+1) // from the notes ¦ 4h^{2}+4h(d+1) ¦ (d+h+1)(h)4 ¦ 4h(d+h+1) trainable parameters""",
        """4 ¦ 3h(d+h+1) ¦ 4hd + 8h + 4h ¦ 4h(d+h) ¦ (h+d)^4999 ¦ 9^9^9^9 ¦ h^h^h^h^h ¦ 4h(v+h+1) ¦ 1/0
        exp(exp(exp(exp(h)))) ¦ 4h(d+h+1) + 1e-30 ¦ 4h(d+h+1) + 0/0 ¦ 4h(d+h+1) (h) ¦ 4h(d+min(h,200)+1)
        4h(d+h+1) + (h-1)(h-2)(h-3)(h-4)(h-5)(h-6) ¦ 4h(d+h+1) + floor(d/500) ¦ 4h(d+h+1) (h - d)""",
        r"""4h(d+h+1 ¦ 4h(d+h+1)) ¦ 4h(d+h+1] ¦ 4n(d+n+1) ¦ 4h(d+h+1) + ¦ total ¦ 4 4h ¦ 4h2 + 4hd + 4h ¦ nan
        3h(d+h+1) or 4h(d+h+1) ¦ P = 3h(d+h+1) or P = 4h(d+h+1) ¦ 4h(d+h+1) = 33024 ¦ P != 4h(d+h+1) ¦ ()
        4h(d+h+1) (times two) ¦ 4h(d+h+1) head ¦ 4h(d+h+1) (head) ¦ __import__('os').getcwd() ¦ coth(d)
        4h(d+h+1), 3h ¦ 4h(d+h+1)! ¦ \frac{1} ¦ 1½h ¦ P = ¦ 4h(d+h+1)^T ¦ 4h(d+h+1) - bias""",
    ),
    (
        "2*lam*N*E",
        symbols(real="lam", size="N E"),
        r"2 lam N E ¦ 2*E*N*lam ¦ 2λNE ¦ 2\lambda N E ¦ 2 lambda N E ¦ 2lamNE ¦ 2NElambda ¦ 2λnE",
        "2*lam*N*exp(1) ¦ 2E+1 ¦ 2|λ|NE",
        "2 lam N e",
    ),
    ("I*S + e", symbols(real="I S e"), "IS + e ¦ e + S I", "I S + exp(1) ¦ S + e", "I S + e_1"),
    ("lambda*exp(x)", symbols(real="lambda x"), "lambda e^x ¦ λ exp x ¦ lam*e**x", "λ e x", "λ E^x"),
    ("sigma*sigmoid(z)", symbols(real="sigma z"), "σ sigmoid(z) ¦ sigma/(1+e^-z)", "σ z", "σ σ(2z)w"),
    ("exp*exp(tanh)", symbols(real="exp tanh"), "exp*e^tanh ¦ exp(tanh) exp", "exp*tanh", ""),
    (
        "1/(1+exp(-2*z))",
        REALS,
        r"""tanh(z)/2 + 1/2 ¦ sigmoid(2z) ¦ σ(2z) ¦ \frac{1}{1+e^{-2z}} ¦ 1/(1+e^-2z) ¦ (1+e^(−2z))^-1
        ½(1+tanh z) ¦ 0.5+.5tanh(z) ¦ \frac12(1+\tanh z) ¦ 1/2(1+tanh(z)) ¦ 1/2 tanh z + 1/2 ¦ 1-σ(-2z)
        e^{2z}/(1+e^{2z}) ¦ Sigmoid(2*z) ¦ 1/(1+np.exp(-2*z)) ¦ 1/(1+e⁻²ᶻ) ¦ sigmoid 2z ¦ σ[2z]
        \operatorname{sigmoid}(2z) ¦ \dfrac{1}{1+\mathrm{e}^{-2z}}""",
        "sigmoid(z) ¦ 1/1+exp(-2z) ¦ σ(2|z|) ¦ 1/(1+2.718281828459045^(-2z))",
        "σ'(2z) ¦ tanh^-1(z) ¦ σ ¦ σ(2z, z)",
    ),
    (
        "1 - tanh(z)**2",
        REALS,
        r"1 - tanh^2(z) ¦ 1-tanh²z ¦ 1-\tanh^{2} z ¦ 4/(e^z+e^-z)^2 ¦ 4σ(2z)σ(-2z) ¦ tanh'(z) = 1-tanh(z)^2",
        "1 - tanh(z^2) ¦ 1 - tanh z^2 ¦ 0 ¦ (1 - tanh z)^2 ¦ sec^2(z)",
        "tanh'(z)",
    ),
    (
        "4/(exp(z)+exp(-z))**2",
        REALS,
        r"""sech^2(z) ¦ sech²z ¦ \operatorname{sech}^2 z ¦ \frac{1}{\cosh^2 z} ¦ 1 - sinh(z)^2/cosh(z)^2
        2/(1+np.cosh(2z)) ¦ 1-〖tanh〗^2 (z) ¦ 〖(sech z)〗^2 ¦ sech(z)ˆ2 ¦ Answer: sech(z)^2""",
        "sech(z) ¦ sech(z^2) ¦ cosh(z)^2 ¦ 1/sinh(z)^2 ¦ 1/cos(z)^2 ¦ cosh(cosh(cosh(cosh(9+z))))",
        "cosh^-1(z) ¦ coth(z)",
    ),
    (
        "U @ (r * h_prev)",
        symbols(size="h", h="r h_prev=h_{t-1}", h_h="U"),
        "U.dot(r*h_prev) ¦ U(r^{<t>} ⊙ h^{<t-1>}) ¦ U.matmul(r * h<t-1>) ¦ U.'.'(r^{⊙1} h_prev)",
        "r*U.dot(h_prev) ¦ U.T.dot(r*h_prev)",
        "U(r ⊙ h^{<t+1>}) ¦ UT(r ⊙ h_prev) ¦ U(r_T ⊙ h_prev)",
    ),
    ("log(1+exp(z))", REALS, "-ln(1-σ(z)) ¦ z - log σ(z)", "max(z, 0)", ""),
    ("sigmoid(z)", REALS, "1/(1+e^-z) ¦ (1+tanh(z/2))/2 ¦ σ(z) = 1/(1+exp(-z))", "sigmoid(z) ¦ 1-σ(-z)", ""),
    ("tanh(z)", REALS, "2σ(2z)-1 ¦ (e^z-e^-z)/(e^z+e^-z)", "tanh z ¦ -tanh(-z)", "2σ(2z)-1 = tanh z"),
    ("sigmoid(h+d+50)", SIZES, "1/(1+exp(-h-d-50))", "1 ¦ σ(h+d+51)", ""),
    ("tanh(100*z)", REALS, "2σ(200z)-1", "tanh(200z) ¦ z/|z|", ""),
    ("log(h-50)", SIZES, "ln(2h-100) - ln(2) ¦ log|h-50|", "log(h)-log(50) ¦ log(h-49) ¦ log_2(h-50)", ""),
    (
        "log(h) / log(3)",
        SIZES,
        r"log_3(h) ¦ log_3 h ¦ \log_{3}{h} ¦ log₃h ¦ log(h, 3) ¦ 2log_9(h) ¦ log_5(h) / log_5(3) ¦ log_e h / ln 3",
        "log_h(3) ¦ log_30(h) ¦ log(h)",
        "log3(h) ¦ log(3, h) ¦ log(h, 3, 2) ¦ log_ ¦ log_3(h, 3)",
    ),
    ("log(h) / log(1.05)", SIZES, "ln(h)/ln(1,05) ¦ log_1.05(h)", "ln(h)/ln(1,5)", ""),
    ("log(h + 1) / log(5)", SIZES, "log(h+1, 5)", "", "log(h+1,5)"),
    ("log(2) / h", SIZES, r"log_e2/h ¦ \frac{\log_e2}{h}", "", ""),
    ("x/12", REALS, r"\frac{x}{12}", "", r"\frac{x}12"),
    ("exp(-x/2)/3", REALS, "e^(-x/2)/3", "", "e^-x/2/3"),
    ("sin(x)**2", REALS, "sin²(x)", "sin3(x)", "sin2(x)"),
    ("cos(2*x*y)", REALS, "cos 2xy", "cos(2)*x*y ¦ cos 3*x*y", "cos 2*x*y"),
    ("x*exp(-2)", REALS, "e^-2*x", "e^-3*x", ""),
    ("exp(-2*x)", REALS, "e^-2x", "e^(-2)*x", "e^-2*x"),
    ("x/2 + 2/y", REALS, r"\frac x2 + \frac2y ¦ \frac{x}2 + \cfrac2{y}", r"\frac2x + \frac y2", ""),
    ("(a @ b) / (a @ a) * a", symbols(n="a b", size="n"), "(a·b/a·a) a", "(a·b/b·b) a", ""),
    ("log(h-5000) + sqrt(d-h)", SIZES, "√(d-h) + ln(h-5000)", "log(h-5000)", ""),
    ("z", REALS, "z ¦ z^3/z^2 ¦ ln(e^z)", "abs(z) ¦ sqrt(z^2) ¦ e^(ln z) ¦ √z√z ¦ max(z,-100)", "z'"),
    ("abs(x*y)", REALS, "|x||y| ¦ |x y| ¦ √(x²y²) ¦ ||x| y|", "xy ¦ x|y| ¦ |x|y ¦ -xy", "|x y"),
    ("abs(z-5)", REALS, r"|5-z| ¦ \left|z-5\right|", "5-z ¦ z-5", ""),
    ("log(x*y)", REALS, "ln(yx) ¦ ln xy ¦ ln|x|+ln|y|", "ln x + ln y", "ln x y"),
    ("sqrt(p*p)", symbols(positive="p"), "p ¦ e^(ln p)", "-p", ""),
    ("0", REALS, "0 ¦ sin²x+cos²x-1 ¦ (x/3)*3-x", "1e-40 ¦ x-y", ""),
    ("z/3", REALS, "z/3 ¦ ⅓z ¦ (0.1/0.3)z", "0.333333333333333z ¦ 0.33333333333333333333333333z", ""),
    ("0.1*z", REALS, "z/10 ¦ 0.1z ¦ 1e-1 z ¦ 0,1z ¦ 10^-1 z", "0.10000000000000001z", ""),
    ("h/2", SIZES, r"h/2 ¦ (1/2)h ¦ 1/2*h ¦ 1/2 h ¦ \frac{1}{2}h", "1/(2h) ¦ 1/3h", "1/2h"),
    ("1/(2*h)", SIZES, "1/(2h) ¦ 1/2/h", "h/2 ¦ 1/2*h", "1/2h ¦ 1/2 h"),
    ("sqrt(2*h)", SIZES, r"√(2h) ¦ \sqrt{2h} ¦ √2√h ¦ (2h)^0.5", r"2√h ¦ \sqrt[3]{2h}", "√2h"),
    ("h**(1/3)", SIZES, r"\sqrt[3]{h} ¦ h^(1/3)", r"\sqrt[4]{h} ¦ √h", ""),
    ("log2(h)", SIZES, r"\log_2 h ¦ log₂(h) ¦ \log_{2}(h) ¦ ln h / ln 2", r"ln h ¦ \log_{10} h", ""),
    ("1 + tan(x)**2", REALS, r"sec^2 x ¦ \sec^2(x) ¦ 1 + \tan^2 x ¦ 1 + 1/cot(x)^2", "cosec^2 x ¦ sec x", ""),
    ("x/2", REALS, "x sin(30°) ¦ x cos(60°)", "x cos(30°) ¦ x sin(30)", ""),
    ("floor((h-d)/v) + 1", SIZES, r"⌊(h-d)/v⌋ + 1 ¦ \left\lfloor \frac{h-d}{v} \right\rfloor + 1", "⌈(h-d)/v⌉ + 1", ""),
    ("h*(h+1)/2", SIZES, r"\binom{h+1}{2} ¦ binom(h+1,2) ¦ (h+1)!/(2!(h-1)!)", r"\binom{h}{2} ¦ h!", "(h(h+1)/2)!"),
    ("cross(a, b)", symbols(**{"3": "a b"}), r"a × b ¦ -b \times a ¦ a x b", "b × a ¦ a * b ¦ a ⊙ b", ""),
    ("a * b", symbols(**{"3": "a b"}), "a × b ¦ a · b", "", ""),
    ("h*(h-1)/2", SIZES, r"C(h,2) ¦ hC2 ¦ (h choose 2) ¦ {h \choose 2} ¦ h!/(2(h-2)!)", "C(h,3)", ""),
    ("C*(h + d)", symbols(size="C h d"), "C(h + d) ¦ hC + dC", "hCd", ""),
    ("floor(h/d)", SIZES, "h//d ¦ h // d", "h/d ¦ ceiling(h/d)", ""),
    ("atan(x)", REALS, r"tan^-1(x) ¦ tan⁻¹x ¦ \tan^{-1} x", "1/tan x ¦ sin^-1(x)", "tanh^-1(x)"),
    ("exp(-x/(y*z))", REALS, "e^(-x/yz) ¦ exp(-x/zy)", "e^(-xz/y)", ""),
    ("x*z/y", REALS, "x/y z", "", "x/yz"),
    ("R*T", symbols(positive="R T"), "RT ¦ r*t", "R", "rt"),
    ("normal_cdf(x)", REALS, "Φ(x) ¦ 1 - Φ(-x)", "Φ(-x) ¦ Φ(1.0001x)", ""),
    ("det(U) * det(V)", ARRAYS, "det(UV) ¦ |U||V| ¦ |V U^T|", "det(U + V) ¦ 1.000001 det(UV)", ""),
    ("inv(U + k*eye(h)).T", ARRAYS, r"(U + kI)^-T ¦ (U + k I_h)^{-\top}", "(U + kI)^-1", ""),
    ("a @ b / norm(a)", ARRAYS, "a·b/|a| ¦ <a, b>/||a||_2 ¦ a.b/‖a‖", "a·b/|b| ¦ a⊙b/|a|", ""),
    ("norm(U)", ARRAYS, "||U||", "||U||_2", ""),
    ("2*c*h + i_t", symbols(real="c h i_t"), "2Ch + I_t", "", ""),
    ("binomial(h, d)", SIZES, "C(h, h-d)", "C(d, h)", ""),
    ("ceil(h/(2*d))", SIZES, "-(-h//2d)", "h//2d", ""),
    ("exp(2*x)*(x-1)", REALS, "e^(2x)(x-1)", "", "e^2x(x-1)"),
    ("abs(a)", ARRAYS, "|a|", "||a||", ""),
    ("inv(U) @ a", ARRAYS, "U^-1 a ¦ U⁻¹a ¦ U^{-2} U a ¦ inv(U) a", "U a ¦ (U^T)^-1 a ¦ U.^-1 a", ""),
    ("trace(U) * det(U)", ARRAYS, r"tr(U) det(U) ¦ \operatorname{tr}(U) \det U", "tr(U)", ""),
    ("h**2*d", SIZES, "h^2d ¦ h²d ¦ dhh", "h^(2d)", ""),
    (
        "w**(T-k)*g**T",
        symbols(real="w g", size="T k"),
        "w^(T-k) g^T ¦ (wg)^T/w^k ¦ gᵀw^{T-k} ¦ w**(T-k)*g**T",
        "w^T-k g^T ¦ w^(T-k) g",
        "",
    ),
    ("w**T_x", symbols(real="w", size="T_x"), "w^{T_x} ¦ w^Tx", "w", ""),
    ("(1-w**T)/(1-w)", symbols(real="w", size="T"), "(w^T-1)/(w-1)", "1/(1-w) ¦ (1-|w|^T)/(1-w)", ""),
    (
        "y_hat - y",
        symbols(real="y_hat y"),
        r"ŷ - y ¦ \hat{y}-y ¦ \hat y - y ¦ yhat-y ¦ y^ - y ¦ hat(y) - y ¦ -y + y^ ¦ dL/dz = ŷ_t - y_t",
        "y - ŷ",
        "p - y",
    ),
    (
        "h1 + h2**2",
        symbols(real="h1=h^{(1)} h2=h^{(2)}"),
        "h^{(1)} + (h^{(2)})^2 ¦ h^(1) + h^(2)^2 ¦ h⁽¹⁾ + h2² ¦ h_1 + h_2^2",
        "h^(2) + h^(1)^2",
        "h + h^2 ¦ h^(3)",
    ),
    (
        "sigmoid(W_f @ x_t + U_f @ h_prev + b_f)",
        LSTM,
        r"""σ(W_f x_t + U_f h_prev + b_f) ¦ sigmoid(b_f + U_f*h_prev + W_f*x_t)
        σ(Wf·xt + Uf·h_prev + bf)
        \sigma(W_{f} x_{t} + U_f h_{prev} + b_f) ¦ f_{t} = σ (W_{f} x_{t} + U_{f} h_{t - 1} + b_{f})
        σ(W_f x_t + U_f h_(t-1) + b_f) ¦ σ(W_f x_t + U_f h_t-1 + b_f) ¦ σ(Wf x(t) + Uf h(t-1) + bf)
        σ(Wf x[t] + Uf h[t-1] + bf) ¦ σ(Wf xₜ + Uf hₜ₋₁ + bf) ¦ σ(Wfxt+Ufht-1+bf)
        σ(W_fx_t+U_fh_{t-1}+b_f)
        f = σ(W_f x + U_f h + b_f) ¦ torch.sigmoid(W_f @ x_t + U_f @ h_prev + b_f)
        σ(w_f X_t+u_f H_{t−1}+b_f)
        $f_t = σ(W_f x_t + U_f h_{t-1} + b_f)$ — forget gate ¦ 1/(1+exp(-(W_f x_t + U_f h_prev + b_f)))
        \sigma\big(\mathbf{W}_f \mathbf{x}_t + \mathbf{U}_f \mathbf{h}_{t-1} + \mathbf{b}_f\big)
        σ([U_f, W_f][h_prev; x_t] + b_f) ¦ σ(np.dot(W_f, x_t) + dot(U_f, h_prev) + b_f) (forget gate)
        σ(W_f x_t + U_f h_{\text{prev}} + b_f) ¦ σ(W_f.x_t + U_f.h_prev + b_f)""",
        """tanh(W_f x_t + U_f h_prev + b_f) ¦ σ(W_f h_prev + U_f x_t + b_f) ¦ σ(W_f x_t + U_f h_prev)
        σ(x_t W_f + h_prev U_f + b_f) ¦ σ(W_i x_t + U_i h_prev + b_i) ¦ σ(W_f x_t + U_f C_prev + b_f)
        σ(W_f ⊙ x_t + U_f ⊙ h_prev + b_f) ¦ σ(W_f x_t + U_f h_prev) + b_f
        σ(W_f x_t^T + U_f h_prev + b_f)""",
        """σ(W_f x_t + U_f h_t + b_f) ¦ σ(W x_t + U h_prev + b) ¦ σ(W_f x_t + U_f h_{t-2} + b_f)
        σ(W_f x_{t-1} + U_f h_prev + b_f) ¦ σ(a), where a = W_f x_t + U_f h_prev + b_f""",
    ),
    (
        "sigmoid(W_i @ x_t + U_i @ h_prev + b_i)",
        LSTM,
        "i_{t} = σ (W_{i} x_{t} + U_{i} h_{t - 1} + b_{i}) ¦ σ(Wᵢxₜ + Uᵢhₜ₋₁ + bᵢ) ¦ sig(Wi*xt+Ui*hprev+bi)",
        "σ(W_i x_t + U_f h_prev + b_i)",
        "",
    ),
    (
        "tanh(W_c @ x_t + U_c @ h_prev + b_c)",
        LSTM,
        r"""C ~_{t} = tanh (W_{c} x_{t} + U_{c} h_{t - 1} + b_{c}) ¦ C̃_t = tanh(W_C x_t + U_C h_t-1 + b_C)
        \tilde{C}_t = \tanh\left(W_c x_t + U_c h_{t-1} + b_c\right)""",
        "σ(W_c x_t + U_c h_prev + b_c) ¦ C_tilde",
        "",
    ),
    (
        "f_t * C_prev + i_t * C_tilde",
        LSTM,
        r"""C_{t} = f_{t} ⊙ C_{t - 1} + i_{t} ⊙ C ~_{t} ¦ C_t = F_t ⊙ C_{t-1}  +  I_t ⊙ C̃_t
        f_t*C_t-1 + i_t*~C_t ¦ f_t∘C_{t-1} + i_t∘C_t~ ¦ f_t .* C_prev + i_t .* C_tilde ¦ f ⊙ C_prev + i ⊙ C~
        ft Ct-1 + it Ctilde_t ¦ f_t \odot c_{t-1} + i_t \odot \tilde{c}_t ¦ diag(f_t) C_prev + diag(i) C~
        f_t·C(t-1) + i_t·C~(t) ¦ f_t C_prev + i_t \tilde C_t ¦ f_t C_prev + i_t \tilde{C_t}
        F ⊙ C_prev + I ⊙ C~ ¦ f_t*C_prev + i_t*C_tilde_t ¦ f_t*C_prev + i_t*tilde(C)_t
        f_t x C_prev + i_t x C~_t""",
        "f_t ⊙ C_t + i_t ⊙ C~_t ¦ i_t ⊙ C_prev + f_t ⊙ C~_t ¦ f_t ⊙ (C_prev + i_t) ⊙ C~_t ¦ f@C_prev + i@C~",
        "f ⊙ C + i ⊙ C~ ¦ f_t ⊙ C_prev + i_t ⊙ g_t",
    ),
    (
        "f_t * C_prev + i_t * C_tilde",
        {name: symbol for name, symbol in LSTM.items() if name != "C_t"},
        "f ⊙ C + i ⊙ C~",
        "",
        "f_t ⊙ C_t + i_t ⊙ C~_t",
    ),
    (
        "sigmoid(W_o @ x_t + U_o @ h_prev + b_o)",
        LSTM,
        "o_{t} = σ (W_{o} x_{t} + U_{o} h_{t - 1} + b_{o}) ¦ σ(Wₒxₜ + Uₒhₜ₋₁ + bₒ)",
        "σ(W_o x_t + U_o^T h_prev + b_o)",
        "",
    ),
    (
        "o_t * tanh(C_t)",
        LSTM,
        r"""h_{t} = o_{t} ⊙ tanh (C_{t}) ¦ H_t = O_t ⊙ tanh(C_t) ¦ diag(o) tanh(C_t) ¦ tanh(c_t) * o
        o tanh C_t ¦ o_t \odot \tanh(C_t) ¦ tanh C_t ⊙ o_t ¦ o_ttanh(C_t)""",
        "tanh(o_t ⊙ C_t) ¦ o_t ⊙ C_t ¦ o_t ⊙ tanh(C~_t) ¦ o_t^T tanh(C_t)",
        "",
    ),
    (
        "sigmoid(W_z @ x_t + U_z @ h_prev + b_z)",
        GRU,
        r"z_{t} = σ (W_{z} \cdot x_{t} + U_{z} \cdot h_{t - 1} + b_{z}) ¦ sigma(Wz xt + Uz ht-1 + bz)",
        "σ(W_r x_t + U_r h_prev + b_r)",
        "",
    ),
    (
        "sigmoid(W_r @ x_t + U_r @ h_prev + b_r)",
        GRU,
        r"r_{t} = σ (W_{r} x_{t} + U_{r} h_{t - 1} + b_{r}) ¦ σ(W_r × x_t + U_r × h_{t-1} + b_r)  # reset",
        "σ(W_r x_t + U_r h~_t + b_r)",
        "",
    ),
    (
        "tanh(W_h @ x_t + U_h @ (r_t * h_prev) + b_h)",
        GRU,
        r"""h ~_{t} = tanh (W_h \cdot x_{t} + U_h \cdot (r_{t} ⊙ h_{t - 1}) + b_h)
        tanh(W_h x + U_h (r ⊙ h_prev) + b_h) ¦ tanh(Wh xt + Uh(rt*ht-1) + bh)
        tanh(W_h x_t + U_h diag(r_t) h_prev + b_h) ¦ tanh(W_h x + U_h (r ⊙ h) + b_h)""",
        "tanh(W_h x_t + r_t ⊙ U_h h_prev + b_h) ¦ tanh(W_h x_t + (U_h r_t) ⊙ h_prev + b_h)",
        """tanh(W_h x_t + U_h r_t ⊙ h_prev + b_h) ¦ tanh(W_h x_t + U_h * r_t * h_prev + b_h)
        tanh(W_h x_t + W_hh (r_t ⊙ h_prev) + b_h)""",
    ),
    (
        "r_t * (U_h @ h_prev)",
        GRU,
        "r ⊙ U_h h_prev ¦ r * U_h * h_prev ¦ r * U_h @ h_prev ¦ r U_h h_prev ¦ U_h h_prev ⊙ r ¦ r ⊙ U_h h",
        "U_h (r ⊙ h_prev) ¦ (r U_h) h_prev",
        "",
    ),
    (
        "(1 - z_t) * h_prev + z_t * h_tilde",
        GRU,
        """h_{t} = (1 - z_{t}) ⊙ h_{t - 1} + z_{t} ⊙ h ~_{t} ¦ h_t = (1-z_t) ⊙ h_{t-1} + z_t ⊙ h_tilde_t
        h_prev + z(h~ - h_prev) ¦ (I - diag(z)) h_prev + z h̃ ¦ (1 − Z_t) ⊙ H_{t-1} + Z_t ⊙ H̃_t
        (1-z)⊙h + z⊙h~""",
        "z_t ⊙ h_{t-1} + (1 − z_t) ⊙ h~_t ¦ 1 - z_t ⊙ h_prev + z_t ⊙ h~_t ¦ (I - z) h_prev + z h~",
        "",
    ),
    (
        "sigmoid(W_f @ concat(h_prev, x_t) + b_f)",
        JOINED,
        r"""σ (W_{f} \cdot [h_{t - 1}, x_{t}] + b_f) ¦ σ(W_f[h_t-1; x_t] + b_f) ¦ σ(W_f [h_prev x_t] + b_f)
        σ(W_f [h_prev, x_t]^T + b_f) ¦ σ(W_f @ concat([h_prev, x_t]) + b_f) ¦ σ(W_f [h_prev', x_t']' + b_f)
        σ(W_f \begin{bmatrix} h_{t-1} \\ x_t \end{bmatrix} + b_f)""",
        "σ(W_f [x_t, h_prev] + b_f) ¦ σ(W_f x_t + b_f) ¦ σ(W_f [h_prev + x_t] + b_f)",
        "",
    ),
    (
        "tanh(X_t @ W_xh + (R_t * H_prev) @ W_hh + b_h)",
        ROWS,
        "H̃_t = tanh( X_t W_xh + (R_t ⊙ H_{t-1}) W_hh + b_h )   # candidate state",
        "tanh(W_xh X_t + W_hh (R_t ⊙ H_prev) + b_h) ¦ tanh(X_t W_xh + R_t ⊙ (H_prev W_hh) + b_h)",
        "tanh(X_t W_xh + R_t ⊙ H_prev W_hh + b_h)",
    ),
    (
        "W_hy.T @ (y_hat - y_t) + W_hh.T @ (g * (1 - h_t**2))",
        BPTT,
        r"""\nabla_{h_{t}} L = W_{h y}^{⊤} (y^_{t} - y_{t}) + W_{hh}^{⊤} (g ⊙ (1 - h_{t}^{2}))
        W_hy^T (y^_t - y_t) + W_{hh}^{T} \cdot diag (1 - h_{t}^{2}) \cdot \frac{\partial L}{\partial h _{t}}
        W_hy'(ŷ - y) + W_hh'((1 - h_t²) dL/dh_t) ¦ W_hy.T @ (y_hat - y_t) + W_hh.T @ (g * (1 - h_t**2))
        W^\top_{hy}(\hat{y}_t - y_t) + W^T_hh (g(1 - h^2_t))
        Whyᵀ(ŷₜ−yₜ) + transpose(Whh)(∂L/∂h_t ⊙ (1−hₜ²))""",
        "W_hy^T (ŷ - y) + W_hh (g ⊙ (1 - h_t^2)) ¦ W_hy (ŷ - y) + W_hh^T (g ⊙ (1 - h_t^2))",
        "W_hy^T (ŷ - y) + W_hh^T · (1 - h_t^2) ⊙ g ¦ W_hy^T (ŷ - y) + W_hh^T (g ⊙ (1 - h^2))",
    ),
    (
        "outer(delta * (1 - h_t**2), h_prev)",
        BPTT,
        """(δ ⊙ (1 - h_t^2)) h_{t-1}^T ¦ δ ⊙ (1-h_t²) h_prev' ¦ delta * (1-h_t^2) h_prev^T
        outer(δ(1-h_t^2), h_prev) ¦ diag(1-h_t^2) δ h_prevᵀ""",
        "h_prev (δ ⊙ (1 - h_t^2))^T ¦ (δ ⊙ (1 - h_t^2))^T h_prev ¦ δ ⊙ (1 - h_t^2) ⊙ h_prev",
        "",
    ),
    ("matrix_power(W_hh, T)", BPTT, "W_hh^(T-1) W_hh ¦ W_hh**T", "W_hh ¦ W_hh.^T ¦ W_hh^-1", "W_hh^T"),
    ("-y_t @ log(y_hat)", BPTT, "-y^T ln ŷ ¦ -sum(y ⊙ log(ŷ)) ¦ -Σ(y log ŷ) ¦ -y · log(ŷ)", "y' log ŷ", ""),
    (
        "h_t + h_prev",
        symbols(size="h", h="h_t h_prev"),
        "h_t + h_{t-1} ¦ h(t) + h(t-1)",
        "2h_t",
        "h + h_prev",
    ),
    (
        "U @ V @ a",
        ARRAYS,
        "U V a ¦ U(Va) ¦ UVa ¦ (a^T V^T U^T)^T ¦ U I V a",
        "V U a ¦ U^T V a ¦ (U ⊙ V) a",
        "",
    ),
    ("eye(h) - k*U", ARRAYS, "I - kU ¦ -k(U - I/k) ¦ 2I - I - U k ¦ eye(h) - kU", "1 - kU ¦ I - kW", ""),
    ("eye(h)", ARRAYS, "I ¦ diag(a/a) ¦ I^T", "1 ¦ 2I ¦ eye(d) ¦ -I", ""),
    (
        "units*features + units",
        symbols(size="units features"),
        "units (features) + units ¦ (features+1) units ¦ units + units (features) ¦ units(features+1) params",
        "features units",
        "",
    ),
    ("d*h", symbols(real="d h dh g=dL/dh"), "d h ¦ h d", "d L / d h", ""),
    ("h*a*d", symbols(size="h a d"), "had", "ha", "head"),
    ("exp(-z/2)", REALS, "e^(-z/2) ¦ 1/√(e^z)", "e^(-z)/2", "e^-z/2 ¦ exp -z/2"),
    (
        "matrix_power(U, T) @ W @ V @ y",
        symbols(size="T h d v", h_h="U", h_d="W", d_v="V", v="y"),
        "U^(T-1) (U W V y)",
        "U^(T+1) W V y",
        "",
    ),
    ("ones(h)", ARRAYS, "1 ¦ a/a", "0 ¦ I", ""),
    ("zeros(h)", ARRAYS, "0 ¦ a - a", "x - x ¦ I", ""),
    ("diag(a) @ U", ARRAYS, "diag(a) U ¦ (U' diag(a))'", "U diag(a) ¦ a U", "a ⊙ U"),
    ("U * V", ARRAYS, "U ⊙ V ¦ V .* U", "U V ¦ U * V", ""),
    ("U @ U", ARRAYS, "U^2 ¦ U U", "U.^2", ""),
    ("a @ U @ b", ARRAYS, "a^T U b ¦ b' U' a ¦ a @ U @ b", "b^T U a ¦ a U b", ""),
    ("sum(a**2) / h", ARRAYS, "a'a/h ¦ ||a||^2/h ¦ ‖a‖²/h", "a'a/d ¦ a'a/2 ¦ a'a/3", ""),
    ("softmax(a)", ARRAYS, r"exp(a)/sum(exp(a)) ¦ \frac{e^a}{\sum e^a}", "softmax(a) ¦ σ(a) ¦ e^a", ""),
    ("relu(W @ x)", ARRAYS, "ReLU(Wx) ¦ max(0,Wx) ¦ (Wx + |Wx|)/2", "W x ¦ |W x| ¦ W relu(x)", ""),
    ("[[k, 1], [0, k]]", ARRAYS, "[k, 1; 0, k] ¦ [[k,1],[0,k]]", "[k, 0; 1, k] ¦ [k, 1, 0, k]", ""),
    ("W * x + where(k > 0, k, 0) + h // 2 + h % 3", ARRAYS, "", "W", ""),
]


def cases():
    for key, declared, *columns in TABLE:
        for expected, column in zip(("right", "wrong", "review"), columns, strict=True):
            for typed in filter(None, map(str.strip, column.replace("\n", "¦").split("¦"))):
                yield pytest.param(formula(key, declared), typed, expected, id=f"{key}: {typed}")


@pytest.mark.parametrize(("answer", "typed", "expected"), list(cases()))
def test_verdict(answer, typed, expected):
    assert verdict(answer, typed) == expected


@pytest.mark.parametrize(("key", "declared"), [row[:2] for row in TABLE], ids=[row[0] for row in TABLE])
def test_a_stored_key_is_right_as_it_is_typed(key, declared):
    answer = msgspec.json.decode(msgspec.json.encode(formula(key, declared)), type=Formula)
    assert answer.problem() is None
    assert verdict(answer, answer.typed()) == "right"


def test_invisible_characters_and_line_breaks_are_passed_over():
    assert verdict(formula("h*d + 1", SIZES), "\ufeffh\u200b\u2062d\u00a0+\n\t1\u202c") == "right"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("4h(d+h+1", "the bracket that starts '(d+h+1' is never closed"),
        ("4h(d+h+1))", "the end of '4h(d+h+1))' closes no bracket"),
        ("4h + * d", "`*` is out of place after `4h +`"),
        (r"P = h² \cdot total", "`total` is not one of the symbols"),
        ("d + 1/2h", "`d + (1/2)*h` or as `d + 1/(2*h)`"),
    ],
)
def test_review_gives_the_reason_and_the_place(typed, reason):
    with pytest.raises(Unreadable) as raised:
        formula("d + h/2", SIZES).read(typed)
    assert reason in raised.value.reason


def test_shapes_that_cannot_fit_are_wrong_and_explained():
    with pytest.raises(NotAnAnswer, match="`W` is a matrix of h x d and `a` is a vector of length h"):
        formula("W @ x", ARRAYS).read("W a")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a ⊙ U b + 0.25c", "a .* (U b) + 0.25*c"),
        ("U a * b", "(U a) .* b"),
        ("tanh k a", "tanh(k)*a"),
        ("a b' c", "(a b^T) c"),
    ],
)
def test_the_reading_is_shown_with_its_grouping(typed, shown):
    assert formula("a", ARRAYS).read(typed).shown == shown


def test_a_reading_computes_as_numpy_does():
    a, b, matrix = np.array([1.0, 2.0]), np.array([3.0, -1.0]), np.array([[1.0, 2.0], [0.5, 4.0]])
    reading = formula("U", ARRAYS).read("0.5 (a ⊙ U b) b^T + I")
    values = {"a": a.astype(object), "b": b.astype(object), "U": matrix.astype(object), "h": 2}
    expected = 0.5 * np.outer(a * (matrix @ b), b) + np.eye(2)
    assert evaluate(reading.value, values).tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("typed", "slip"),
    [("-a x^T", "sign"), ("x a^T", "transposed"), ("a", "wrong_shape"), ("2 a x^T", None)],
)
def test_slips_are_named(typed, slip):
    answer = formula("outer(a, x)", ARRAYS)
    comparison = answer.compare(answer.read(typed))
    assert not comparison.right
    assert (comparison.slip and comparison.slip.name) == slip


def test_a_listed_function_must_be_written_out():
    answer = formula("sigmoid(z) * (1 - sigmoid(z))", REALS, without=("sigmoid",))
    assert verdict(answer, "σ(z)(1-σ(z))") == "wrong"
    assert verdict(answer, "e^-z/(1+e^-z)^2") == verdict(answer, answer.typed()) == "right"
    assert answer.form() == "a formula in x, y, z, without using sigmoid"


def test_rekeying_and_ranks():
    answer = formula("W @ x", ARRAYS)
    assert answer.rekeyed(parse("a + b")).accepts(parse("b + a"))
    assert not answer.accepts(parse("W @ a"))
    assert [Shapes(answer.symbols).rank(parse(text)) for text in ("a @ b", "W @ x", "outer(a, x)")] == [0, 1, 2]


@pytest.mark.parametrize(
    ("key", "problem"),
    [("W @ a", "shapes do not fit"), ("log(-1 - k**2)", "no value"), ("q + 1", "not a declared symbol")],
)
def test_a_key_that_cannot_be_judged_says_why(key, problem):
    assert problem in formula(key, ARRAYS).problem()


@pytest.mark.parametrize(
    "typed",
    [
        "(" * 150 + "k" + ")" * 150,
        "k^" * 150 + "k",
        "tanh " * 150 + "k",
        "k+" * 150 + "k",
        "k" * 900,
        "9" * 900,
    ],
    ids=lambda typed: typed[:6],
)
def test_answers_past_the_limits_go_to_review(typed):
    assert verdict(formula("k", ARRAYS), typed) == "review"


def test_importing_loads_no_slow_library():
    code = "import sys, qgen.answers.types.formula; print({'sympy', 'mpmath'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
