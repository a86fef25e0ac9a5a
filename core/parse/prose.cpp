#include "core/parse/prose.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightsout::parse {

namespace {

struct Letters
{
    int count = 0;
    /// A word, as opposed to cells such as XXOXO, even with a typo among them.
    bool isWord = false;
};

/// Removes the letters at the start. A keyword counts as none.
Letters takeLetters(Text &text)
{
    const Text start = text;
    int count = 0;
    // A board is written with one of these pairs of letters.
    constexpr std::u32string_view pairs = U"xobwyntf";
    std::array<int, pairs.size() / 2> inPair{};
    int capitals = 0;
    for (Text rest = text; !rest.empty(); text = rest) {
        const char32_t character = takeCharacter(rest);
        if (character == undecoded && count > 0)
            continue; // probably a letter with an accent
        if (!QChar::isLetter(character))
            break;
        ++count;
        if (const std::size_t at = pairs.find(QChar::toLower(character)); at != Text::npos)
            ++inPair[at / 2];
        capitals += QChar::isUpper(character) ? 1 : 0;
    }
    const int foreign = count - std::ranges::max(inPair);
    const bool capitalised = capitals == 1 && QChar::isUpper(firstCharacter(start));
    // Short words such as "Box" and "Room" consist mostly of letters that are also cells.
    // Chinese has words of one letter.
    const bool word = (count > 1 || (count == 1 && firstCharacter(start) >= 0x2e80))
                      && (2 * foreign >= count || (capitalised && count <= 4 && foreign > 0));
    // "No. 5" is a title.
    const bool abbreviation = start.starts_with(u"No.");
    return {count, word && (abbreviation || !keywordOf(between(start, text)))};
}

/// Digits above 1 and these marks are common in titles, as dates and as decoration.
bool isCommonInTitles(char32_t character)
{
    return (character >= '2' && character <= '9')
           || std::u32string_view(U"-*#_~").find(character) != Text::npos;
}

/// Whether the line has as many letters or words as a row has cells, and some of them are the
/// board's symbols or resemble them.
bool isMistypedRow(Text line, const std::bitset<symbolCount> &symbols, int width)
{
    line = trimmed(line.substr(0, judgedLength));
    const QString text = stringOf(line);
    const auto isUsed = [&](const QString &name) {
        return symbolNamed(name) && symbols[*symbolNamed(name)];
    };

    static const QRegularExpression gap(R"([\s,;|&"]+)");
    static const QRegularExpression separator(R"([\t,;|&])");
    const QStringList words = text.split(gap, Qt::SkipEmptyParts);
    if (words.size() > 1) {
        const auto cells = std::ranges::count_if(words, isUsed);
        const bool hasKeyword = std::ranges::any_of(
            words, [&](const QString &word) { return word.size() > 1 && isUsed(word); });
        // Empty cells make no words, so a spreadsheet's row is measured by its separators.
        const bool fits = words.size() == width || text.count(separator) + 1 >= std::max(width, 2);
        return fits && (hasKeyword || 2 * cells > words.size());
    }

    static const QRegularExpression title(R"(^\p{Lu}\p{Ll}+\W?$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression likeDigits("^[01IlOo]+$");
    return text.toUtf8().size() == width
           && (text.contains(likeDigits)
               || (!text.contains(title) && std::ranges::any_of(text, isUsed)));
}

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

bool isProse(Text line)
{
    // The label of a row, as in "Row 2: 101".
    if (equalsIgnoringCase(line.substr(0, 4), u"row ") && isDigit(firstCharacter(line.substr(4))))
        line.remove_prefix(4);
    // A legend, as in "X = on".
    const bool hasEquals = line.substr(0, judgedLength).find('=') != Text::npos;
    int inWords = 0;
    int inCells = 0;
    for (line = line.substr(0, judgedLength); !line.empty();) {
        const Text start = line;
        if (const Letters letters = takeLetters(line); letters.count > 0) {
            (letters.isWord || (hasEquals && keywordOf(between(start, line))) ? inWords
                                                                              : inCells) +=
                letters.count;
        } else if (const char32_t character = takeCharacter(line); symbolOf(character)) {
            inCells += isCommonInTitles(character) ? 0 : 1;
        }
    }
    return inWords > 0 && inWords >= inCells;
}

bool isDrawnLine(Text line)
{
    line = line.substr(0, judgedLength);
    // Between the bars of a table, two dashes are not a cell.
    bool drawn = line.find(u"--") != Text::npos && line.find('|', line.find('-')) < line.rfind('-');
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        const bool ofBox = character >= 0x2500 && character <= 0x257f && !isBar(character);
        if (ofBox || character == '+' || character == '=' || character == ':')
            drawn = true;
        else if (character != '-' && character != '\t' && !isBar(character) && !isSpace(character))
            return false;
    }
    return drawn;
}

Text withoutComment(Text line)
{
    if (trimmedFront(line).starts_with('%') || trimmedFront(line).starts_with(u"//"))
        return line.substr(0, 0);
    const Text judged = line.substr(0, judgedLength);
    for (std::size_t at = judged.find_first_of(u"#/%"); at != Text::npos;
         at = judged.find_first_of(u"#/%", at + 1)) {
        Text after = judged.substr(at + 1);
        if ((at > 0 && line[at - 1] != ' ' && line[at - 1] != '\t')
            || (line[at] == '/' && !after.starts_with('/')))
            continue;
        const Text comment = after = trimmedFront(after.substr(line[at] == '/' ? 1 : 0));
        const char32_t first = firstCharacter(comment);
        if (takeLetters(after).isWord
            || (QChar::isLetter(first) && !symbolOf(first) && isProse(comment)))
            return line.substr(0, at);
    }
    return line;
}

Text spreadsheetErrorIn(Text line)
{
    // #REF!, #DIV/0!, #¡VALOR!, #NAME?, #N/A and its translations, and LibreOffice's Err:502.
    static const QRegularExpression form(
        R"((?:^|[\s,;|"])(#[¡¿]?\p{Lu}[\p{Lu}/0_]+[!?]|#N/?[ADV]|Err:5\d\d)(?=$|[\s,;|"]))");
    line = line.substr(0, judgedLength);
    if (line.find('#') == Text::npos && line.find(u"Err:") == Text::npos)
        return {};
    const auto match = form.match(stringOf(line));
    return match.hasMatch() ? line.substr(match.capturedStart(1), match.capturedLength(1)) : Text();
}

bool hidesRow(Text line, const std::bitset<symbolCount> &symbols, int width)
{
    if (isMistypedRow(line, symbols, width))
        return true;

    // Away from the start of the line, a short run is likely a number, as in "Level 101".
    constexpr int shortestInnerRun = 5;
    int needed = std::max(width, 2);
    int run = 0;
    for (line = line.substr(0, judgedLength); !line.empty() && run < needed;) {
        Text rest = line;
        const bool inWord = takeLetters(rest).isWord;
        const char32_t character = takeCharacter(line);
        const std::optional<Symbol> symbol = symbolOf(character);
        if (!inWord && symbol && symbols[*symbol]) {
            ++run;
        } else if (inWord || symbol || QChar::isLetter(character)) {
            line = inWord ? rest : line;
            needed = std::max(width, shortestInnerRun);
            run = 0;
        }
    }
    return run >= needed;
}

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
        // "A moves 1 and 2"
        R"(^LIGHT\s+\p{L}{3,}\s+LIGHTS\W*$)",
        // "I need them all lit", "Only lit lights can be pressed"
        R"(\b(?:need|want|have to|must)\b.*\ball\b(?:\s+\w+){0,2}\s+(?:on|lit)\b(?!\s+\w)|^only (?:the )?lit\b)",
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
