#include "core/parse/symbols.h"

#include <algorithm>
#include <array>

namespace lightsout::parse {

namespace {

struct Spelling
{
    std::u32string_view name;
    Meaning meaning = Meaning::On;
};

using enum Meaning;

// clang-format off
constexpr auto spellings = std::to_array<Spelling>({
    {U"0", Off}, {U"1"}, {U"2"}, {U"3"}, {U"4"}, {U"5"}, {U"6"}, {U"7"}, {U"8"}, {U"9"}, {U"", Off},
    {U"X"}, {U"*"}, {U"#"}, {U"O"}, {U"●"}, {U"🟨"}, {U"💡"}, {U"🟡"}, {U"on"}, {U"true"},
    {U".", Off}, {U"-", Off}, {U"_", Off}, {U"~", Off}, {U"○", Off}, {U"⬛", Off}, {U"·", Off},
    {U"off", Off}, {U"false", Off},
    {U"■", Unclear}, {U"□", Unclear}, {U"b", Unclear}, {U"w", Unclear}, {U"⬜", Unclear},
    {U"⚫", Unclear}, {U"⚪", Unclear}, {U"🟩", Unclear}, {U"🟦", Unclear}, {U"🟥", Unclear},
});
// clang-format on
static_assert(spellings.size() <= symbolCount && spellings[emptyCell].name.empty());

template <typename Matches>
std::optional<Symbol> findSpelling(Matches matches)
{
    const auto found = std::ranges::find_if(spellings, matches, &Spelling::name);
    return found == spellings.end() ? std::nullopt
                                    : std::optional(Symbol(found - spellings.begin()));
}

std::optional<Symbol> searchFor(char32_t character)
{
    return findSpelling([character](std::u32string_view name) {
        return name.size() == 1 && QChar::toLower(name.front()) == QChar::toLower(character);
    });
}

} // namespace

std::optional<Symbol> symbolOf(char32_t character)
{
    static const auto ascii = [] {
        std::array<std::optional<Symbol>, 128> table;
        for (char32_t code = 0; code < table.size(); ++code)
            table[code] = searchFor(code);
        return table;
    }();
    if (character < ascii.size())
        return ascii[character];
    return findSpelling(
        [&](std::u32string_view name) { return name == std::u32string_view(&character, 1); });
}

std::optional<Symbol> keywordOf(Text word)
{
    if (word.size() < 2 || word.size() > 5 || word.front() < 'A')
        return std::nullopt;
    return findSpelling([word](std::u32string_view name) {
        return std::ranges::equal(
            name, word, [](char32_t a, char b) { return a == char32_t(b | 0x20) && b >= 'A'; });
    });
}

std::optional<Symbol> symbolNamed(const QString &name)
{
    const QByteArray utf8 = name.toUtf8();
    Text text = trimmed({utf8.data(), std::size_t(utf8.size())});
    if (const auto keyword = keywordOf(text); keyword || text.empty())
        return keyword;
    const char32_t character = takeCharacter(text);
    return text.empty() ? symbolOf(character) : std::nullopt;
}

Meaning meaningOf(Symbol symbol)
{
    return spellings[symbol].meaning;
}

QString nameOf(Symbol symbol)
{
    return QString::fromUcs4(spellings[symbol].name.data(), std::ssize(spellings[symbol].name));
}

} // namespace lightsout::parse
