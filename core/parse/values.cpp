#include "core/parse/values.h"

#include <algorithm>

namespace lightsout::parse {

namespace {

struct Use
{
    Symbol symbol = 0;
    std::int64_t count = 0;
    /// The first row that has it.
    const char *place = nullptr;
};

/// The commonest first, so that a typo is what gets named. Empty cells are off in any company.
std::vector<Use> usesOf(const Rows &rows)
{
    std::array<Use, symbolCount> all;
    for (const Rows::Row &row : rows.list) {
        for (const Symbol symbol : rows.cellsOf(row)) {
            if (all[symbol].count++ == 0)
                all[symbol] = {symbol, 1, row.source.text.data()};
        }
    }
    std::vector<Use> uses;
    std::ranges::copy_if(all, std::back_inserter(uses),
                         [](const Use &use) { return use.count > 0 && use.symbol != emptyCell; });
    std::ranges::sort(uses, {}, [](const Use &use) { return std::pair(-use.count, use.place); });
    return uses;
}

bool isNumber(const Use &use)
{
    return use.symbol < emptyCell;
}

Refusal mixed(const Use &odd, const Use &usual)
{
    return {{.kind = Error::Kind::MixedSymbols,
             .text = nameOf(odd.symbol),
             .otherText = nameOf(usual.symbol)},
            odd.place};
}

/// For a board with digits. It may have holes, and another symbol in place of 0 or of 1.
void readDigits(const std::vector<Use> &uses, std::optional<int> states, Legend &legend)
{
    const Use digit = *std::ranges::find_if(uses, isNumber);
    std::optional<Use> on;
    std::optional<Use> off;
    Use highest = digit;
    for (const Use &use : uses) {
        int &value = legend.values[use.symbol];
        if (use.symbol == symbolOf('#')) {
            value = Legend::hole;
            legend.hasHoles = true;
            continue;
        }
        if (use.symbol == symbolOf('O') || meaningOf(use.symbol) == Meaning::Unclear)
            throw mixed(use, digit);
        std::optional<Use> &same = meaningOf(use.symbol) == Meaning::On ? on : off;
        if (same && !(isNumber(*same) && isNumber(use)))
            throw mixed(use, *same);
        same = use;
        value = isNumber(use) ? use.symbol : int(meaningOf(use.symbol) == Meaning::On);
        highest = isNumber(use) && use.symbol > highest.symbol ? use : highest;
    }
    if (highest.symbol >= states.value_or(2)) {
        throw Refusal{{.kind = states ? Error::Kind::DigitTooHigh : Error::Kind::HowManyStates,
                       .found = highest.symbol,
                       .expected = states.value_or(0)},
                      highest.place};
    }
}

/// For a board of at most two symbols, neither of them a digit.
void readPair(const std::vector<Use> &uses, Legend &legend)
{
    const auto has = [&](char32_t character) { return legend.used[*symbolOf(character)]; };
    const auto count = [&](Meaning meaning) {
        return std::ranges::count(uses, meaning,
                                  [](const Use &use) { return meaningOf(use.symbol); });
    };
    // Beside a bulb or a yellow square, the other symbol is off whatever it is.
    const bool shines = has(U'💡') || has(U'🟨') || has(U'🟡');
    if ((count(Meaning::Unclear) > 0 && !shines) || (has('O') && (has('X') || has('#')))) {
        throw Refusal{{.kind = Error::Kind::WhichIsOn,
                       .text = nameOf(uses.front().symbol),
                       .otherText = uses.size() > 1 ? nameOf(uses.back().symbol) : QString()}};
    }
    if (count(Meaning::On) > 1 || count(Meaning::Off) > 1)
        throw mixed(uses.back(), uses.front());
    for (const Use &use : uses)
        legend.values[use.symbol] = int(meaningOf(use.symbol) == Meaning::On);
}

} // namespace

Legend legendOf(const Rows &rows, const QString &on, std::optional<int> states)
{
    const std::vector<Use> uses = usesOf(rows);
    Legend legend;
    for (const Use &use : uses)
        legend.used.set(use.symbol);

    const std::optional<Symbol> named = symbolNamed(on);
    const bool hasDigits = std::ranges::any_of(uses, isNumber);
    if (!hasDigits && uses.size() > 2)
        throw mixed(uses.back(), uses.front());
    const bool namedIsUsed = named && legend.used[*named];
    const bool hasHighDigits =
        std::ranges::any_of(uses, [](const Use &use) { return isNumber(use) && use.symbol > 1; });
    if (named && !hasHighDigits
        && (namedIsUsed ? uses.size() <= 2 : uses.size() <= 1 && !hasDigits)) {
        legend.values[*named] = 1;
    } else if (hasDigits) {
        readDigits(uses, states, legend);
        if (namedIsUsed && legend.values[*named] != 1)
            throw Refusal{{.kind = Error::Kind::CannotBeOn, .text = on}};
    } else if (named) {
        throw Refusal{{.kind = Error::Kind::CannotBeOn, .text = on}};
    } else {
        readPair(uses, legend);
    }
    return legend;
}

} // namespace lightsout::parse
