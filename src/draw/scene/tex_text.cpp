#include <fmt/format.h>
#include <utf8.h>

#include "draw/scene/render.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

/// Characters, and in the same order the words that `pattern` turns into their commands.
struct Spelling {
  std::u32string_view characters;
  std::string_view pattern, words;
};

constexpr Spelling spellings[] = {
    {U"#$%&_{}", "\\{}", "# $ % & _ { }"},
    {U"\\^~<>|`–—", "\\text{}{{}}", "backslash asciicircum asciitilde less greater bar asciigrave endash emdash"},
    {U"\"…", "{}", "\\texttt{\\char34} \\dots{}"},
    // pdfLaTeX has the rest in mathematics alone.
    {U"−₀₁₂₃₄₅₆₇₈₉′", "${}$", "- _0 _1 _2 _3 _4 _5 _6 _7 _8 _9 '"},
    {U"×·≈≥≤→↔∞", "$\\{}$", "times cdot approx geq leq to leftrightarrow infty"},
    {U"αβγδεζηθικλμνξπρσςτυφχψωΓΔΘΛΞΠΣΥΦΨΩ", "$\\{}$",
     "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma varsigma tau upsilon "
     "varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"},
    {U"άέήίόύώο", "${}$",
     "\\acute\\alpha \\acute\\varepsilon \\acute\\eta \\acute\\iota \\acute{o} \\acute\\upsilon \\acute\\omega o"},
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΧЇї", "{}", "A B E Z H I K M N O P T X \\\"I \\\"{\\i}"}};

/// The letters of wncyss10, the Cyrillic font that every TeX has, each at its place in the font.
constexpr std::u32string_view cyrillic_font =
    U"ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁѴѲЅЯюжйёѵѳѕя                                "
    U" АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ   ЬЪ абцдефгхијклмнопчрстувщшыз   ьъ";

std::string tex_character(char32_t code) {
  for (const auto& [characters, pattern, words] : spellings) {
    const std::size_t at = characters.find(code);
    if (at != std::u32string_view::npos) return fmt::format(fmt::runtime(pattern), split(words, " ").at(at));
  }
  std::string itself = utf8::utf32to8(std::u32string{code});
  if (code < 0x80) return itself;
  const std::size_t place = cyrillic_font.find(code);
  if (place != std::u32string_view::npos) return fmt::format("\\pencilchar{{{}}}{{\\pencilcyr{{{}}}}}", itself, place);
  return fmt::format("\\pencilchar{{{}}}{{\\pencilcode{{{:02X}}}{{{:02X}}}}}", itself, code >> 8U, code & 0xFFU);
}

}  // namespace

const std::string_view tex_text_macros =
    R"(% \pencilchar{CHARACTER}{STAND-IN} sets the character if the document's fonts have it, and else the stand-in.
\providecommand\pencilchar[2]{\ifdefined\Umathcode\iffontchar\font`#1#1\else#2\fi
  \else\ifcsname u8:\detokenize{#1}\endcsname\penciltry{#1}{\penciltry{\fontencoding{T1}\selectfont#1}{#2}}%
  \else#2\fi\fi}%
\def\penciltry#1#2{{\gdef\pencilfound{1}\def\TextSymbolUnavailable##1{\gdef\pencilfound{0}}%
  \setbox0\hbox{#1}\if1\pencilfound\box0\else#2\fi}}%
\def\pencilcyr#1{{\font\pencilfont=wncyss10 \pencilfont\char#1}}%
\def\pencilcode#1#2{\PackageWarning{pencil}{No font has U+#1#2, so its code is shown}%
  {\font\pencilfont=cmss10 at 4.5pt \pencilfont\fboxsep=0.5pt\fboxrule=0.2pt\kern1pt
   \fbox{\vbox{\offinterlineskip\hbox{#1}\kern1pt\hbox{#2}}}}}%
)";

std::string tex_text(std::string_view text) {
  std::string tex;
  char32_t previous = 0;
  for (const char32_t code : characters_of(text)) {
    if (code == previous && (code == '-' || code == '\'' || code == ',')) tex += "\\/";  // or the two would join
    tex += tex_character(code);
    previous = code;
  }
  return tex;
}

}  // namespace pencil::draw
