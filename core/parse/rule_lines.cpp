#include "core/parse/rule_lines.h"

#include "core/parse/prose.h"

#include <QRegularExpression>

namespace lightsout::parse {

namespace {

QRegularExpression anyOf(const QStringList &forms)
{
    // A light is named by a number, a letter, or both as in "g1", perhaps with an amount.
    const QString light = R"((?:\p{L}?\d{1,2}(?:c\d{1,2})?|(?-i:[A-Z]))\b)";
    const QString lights = R"(LIGHT(?:(?:\s*,\s*|\s+)(?:(?:and|und|y|&)\s+)?LIGHT)+)";
    return QRegularExpression(forms.join(u'|').replace("LIGHTS", lights).replace("LIGHT", light),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

bool statesRule(Text line, int states)
{
    static const QRegularExpression rule = anyOf({
        // "A toggles 1, 2", "button 1 adds (1, 0, 1)"
        R"(\b(?:toggles|affects|controls|changes|turns|flips|switches|rotates|adds|schaltet|cambia)\W+(?:(?:lights?|lamps?)\s+)?LIGHT)",
        // "Lever 2: 1 3"
        R"(^(?:button|lever|switch|statue|wheel|dial|hebel|schalter|taste|botón|palanca)\s*\w{1,2}\s*[:=])",
        // "A -> B, C", "n1 -- n2"
        R"(^\w[\w ]*(?:->|=>|→)\W*LIGHT|^\p{L}\d+\s*--\s*LIGHT)",
        // "the second stone also wakes 1 and 3"
        R"(^(?=(?>.*?\b\p{L}{3,}\b){3})[\w\s,:'-]*\p{L}{2}\W+LIGHTS\W*$)",
        // "brass: inner+2"
        R"(^\w[\w ]*:\s*\p{L}+[+-]\d\s+\p{L}+[+-]\d)",
        // "goal: same". All off is the usual goal, and a matrix is read as a board of its own.
        R"(^(?:goal|target|ziel|objetivo)\s*[:=]\s*(?![[({]|np\.|.*\b(?:off|out|dark|aus|apagad\w+)\b|all 0|0\W*$)\S)",
        R"(^(?:edges|locked|self)\s*:\s*\S|^wrap\w*\s*[:=]\s*(?:yes|true|on)\b)",
        R"(^(?:shape|pattern|presses)\s*[:=]\s*(?:hexagon|cube|ring|cross|square|knight|row-column|lit|alternate)\W*$)",
    });
    // "states: 3", and the ring of a matrix in Sage.
    static const QRegularExpression stateCount =
        anyOf({R"(^(?:states|modulus)\s*[:=]\s*(\w+))",
               R"(\b(?:GF|Zmod|Integers|IntegerModRing)\((\d+)\))"});

    constexpr std::size_t longestJudged = 300;
    line = trimmed(line.substr(0, longestJudged));
    if (std::ranges::none_of(line, [](char16_t c) { return c >= 'A'; }))
        return false;
    const QString text = stringOf(line);
    const QRegularExpressionMatch count = stateCount.match(text);
    return count.hasMatch() ? count.captured(count.lastCapturedIndex()).toInt() != states
                            : text.contains(rule) && isProse(line);
}

} // namespace lightsout::parse
