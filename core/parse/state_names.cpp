#include "core/parse/state_names.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/parse/prose.h"
#include "core/parse/refusal.h"
#include "core/parse/source_code.h"

#include <QRegularExpression>

namespace lightsout::parse {

namespace {

/// The digits for a name, or for several names of one character each that are written together.
std::optional<QString> digitsFor(const QString &word, const QStringList &names)
{
    if (const std::optional<int> state = stateNamed(word, names))
        return QString::number(*state);
    QString digits;
    for (const QChar letter : word) {
        const std::optional<int> state = stateNamed(letter, names);
        if (!state)
            return std::nullopt;
        digits += QString::number(*state);
    }
    return digits;
}

struct NamedRow
{
    QString withDigits;
    int names = 0;
    /// The other words. Digits are not among them, unless states have numbers for names.
    QStringList strays;
};

bool hasNumberForName(const QStringList &names)
{
    return std::ranges::any_of(names,
                               [](const QString &name) { return isDigit(name.front().unicode()); });
}

NamedRow readNamedRow(const QString &line, const QStringList &names)
{
    static const QRegularExpression word(stateNameForm);
    const bool numbered = hasNumberForName(names);
    NamedRow row;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        const QString text = match.captured();
        if (const std::optional<QString> digits = digitsFor(text, names)) {
            row.withDigits += line.sliced(copied, match.capturedStart() - copied) + *digits;
            copied = match.capturedEnd();
            ++row.names;
        } else if (text.front().isLetter() || directionOf(text)
                   || (numbered && text.front().isDigit())) {
            row.strays << text.left(longestName);
        }
    }
    row.withDigits += line.sliced(copied);
    return row;
}

} // namespace

QStringList stateNamesFor(Text text, const RuleChoice &choice)
{
    QStringList names = choice.chosenStateNames();
    if (!names.isEmpty() || choice.chosenStates().value_or(4) != 4)
        return names;
    // Only the start is searched, since a board of digits may be very long.
    constexpr std::size_t searchedLength = 1 << 16;
    static const QRegularExpression row(R"((*ANYCRLF)^[^\p{L}\d\r\n]*[↑→↓←⬆➡⬇⬅][^\p{L}\d\r\n]*$)",
                                        QRegularExpression::MultilineOption);
    text = text.substr(0, searchedLength);
    const bool hasArrows = std::ranges::any_of(text, [](char16_t c) { return c >= u'←'; })
                           && stringOf(text).contains(row);
    return hasArrows ? QStringList{"↑", "→", "↓", "←"} : QStringList();
}

std::optional<int> stateNamed(const QString &word, const QStringList &names)
{
    const std::optional<int> direction =
        word.front().isLetterOrNumber() ? std::nullopt : directionOf(word);
    for (int state = 0; state < names.size(); ++state) {
        if (names[state].compare(word, Qt::CaseInsensitive) == 0
            || (direction && direction == directionOf(names[state])))
            return state;
    }
    return std::nullopt;
}

bool isRowOfNames(const QString &line, const QStringList &names)
{
    const NamedRow row = readNamedRow(line, names);
    return row.names > 0 && row.names >= row.strays.size();
}

QString withDigitsForStates(Text text, const QStringList &names)
{
    const bool numbered = hasNumberForName(names);
    QString result;
    while (!text.empty()) {
        const Text line = takeLine(text);
        // A row may start with a hole, and a name after that would look like a comment.
        const Text content =
            isRowOfNames(stringOf(line), names) && !numbered ? line : withoutComment(line);
        const NamedRow row = readNamedRow(stringOf(content), names);
        const bool isCode = findCode(content).has_value();
        const bool isTitle = !isCode && isProse(content) && !row.strays.isEmpty()
                             && (numbered || row.names < row.strays.size());
        for (const QString &stray : isTitle ? QStringList() : row.strays) {
            if (!isCode || !stray.front().isLetter()) {
                throw Refusal{{Errors::tr("“%1” is not one of the states, which are %2.")
                                   .arg(stray, names.join(", "))},
                              line.data()};
            }
        }
        result += (isTitle ? stringOf(content) : row.withDigits)
                  + stringOf(line.substr(content.size())) + u'\n';
    }
    return result;
}

} // namespace lightsout::parse
