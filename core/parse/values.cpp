#include "core/parse/values.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/parse/questions.h"

#include <algorithm>

namespace lightsout::parse {

namespace {

struct Use
{
    Symbol symbol = 0;
    std::int64_t count = 0;
    /// The first row that has it.
    const char16_t *place = nullptr;
};

/// The symbols in use, the commonest first, so that an error names the rare one. Empty cells are
/// left out, since they always mean off, and so are question marks.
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
    std::ranges::copy_if(all, std::back_inserter(uses), [](const Use &use) {
        return use.count > 0 && use.symbol != emptyCell && use.symbol != anyValue;
    });
    std::ranges::sort(uses, {}, [](const Use &use) { return std::pair(-use.count, use.place); });
    return uses;
}

bool isNumber(const Use &use)
{
    return use.symbol < emptyCell;
}

Refusal mixed(const Use &odd, const Use &usual)
{
    return {
        {Errors::tr("“%1” does not belong in a board that is written with “%2”. It may be a typo.")
             .arg(nameOf(odd.symbol), nameOf(usual.symbol))},
        odd.place};
}

/// For a board with digits. It may have holes, and another symbol in place of 0 or of 1.
void readDigits(const std::vector<Use> &uses, const ReadOptions &options, Legend &legend)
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
    const std::optional<int> states = options.rules.chosenStates();
    if (!states && highest.symbol >= 2)
        throw asking(questions::howManyStates(options, highest.symbol, !off), highest.place);
    if (states && highest.symbol >= *states) {
        const QString advice =
            !off && highest.symbol == states
                ? u' '
                      + Errors::tr("If they count from 1, give the states as %1.")
                            .arg(countingFrom(1, *states).join(u','))
                : QString();
        throw Refusal{.error = {valueTooHigh(highest.symbol, *states).message + advice},
                      .place = highest.place,
                      .fault = Refusal::Fault::DigitTooHigh};
    }
}

/// For a board of at most two symbols, neither of them a digit.
void readPair(const std::vector<Use> &uses, const ReadOptions &options, Legend &legend)
{
    const auto has = [&](char32_t character) { return legend.used[*symbolOf(character)]; };
    const auto count = [&](Meaning meaning) {
        return std::ranges::count(uses, meaning,
                                  [](const Use &use) { return meaningOf(use.symbol); });
    };
    // Beside a bulb or a yellow square, the other symbol is off whatever it is.
    const bool shines = has(U'💡') || has(U'🟨') || has(U'🟡');
    if ((count(Meaning::Unclear) > 0 && !shines) || (has('O') && (has('X') || has('#')))) {
        throw asking(
            questions::whichIsOn(options, nameOf(uses.front().symbol),
                                 uses.size() > 1 ? nameOf(uses.back().symbol) : QString()));
    }
    if (count(Meaning::On) > 1 || count(Meaning::Off) > 1)
        throw mixed(uses.back(), uses.front());
    for (const Use &use : uses)
        legend.values[use.symbol] = int(meaningOf(use.symbol) == Meaning::On);
}

} // namespace

Legend legendOf(const Rows &rows, const ReadOptions &options)
{
    const std::vector<Use> uses = usesOf(rows);
    Legend legend;
    legend.values[anyValue] = Legend::uncounted;
    for (const Use &use : uses)
        legend.used.set(use.symbol);

    const std::optional<Symbol> named = symbolNamed(options.on);
    const auto cannotBeOn = [&] {
        return Refusal{
            {Errors::tr(
                 "“%1” was named as the symbol that is on, but is not one of this board's two.")
                 .arg(options.on),
             Error::Kind::CannotBeOn}};
    };
    const bool hasDigits = std::ranges::any_of(uses, isNumber);
    if (!hasDigits && uses.size() > 2)
        throw mixed(uses.back(), uses.front());
    const bool namedIsUsed = named && legend.used[*named];
    const bool hasHighDigits =
        std::ranges::any_of(uses, [](const Use &use) { return isNumber(use) && use.symbol > 1; });
    if (named && !hasHighDigits
        && (namedIsUsed ? uses.size() <= 2 : uses.size() <= 1 && (!hasDigits || *named == 0))) {
        legend.values[*named] = 1;
    } else if (hasDigits) {
        readDigits(uses, options, legend);
        if (namedIsUsed && legend.values[*named] != 1)
            throw cannotBeOn();
    } else if (named) {
        throw cannotBeOn();
    } else {
        readPair(uses, options, legend);
    }
    return legend;
}

void checkLegend(const std::vector<StatedSymbol> &stated, const Legend &legend,
                 const ReadOptions &options)
{
    for (const auto &[text, isOn] : stated) {
        const Symbol symbol = *symbolNamed(stringOf(text));
        if (!options.on.isEmpty() || !legend.used[symbol] || (legend.values[symbol] == 1) == isOn)
            continue;
        Symbol other = symbol == 0 ? 1 : 0;
        for (Symbol used = 0; used < symbolCount; ++used)
            other = legend.used[used] && used != symbol ? used : other;
        throw asking(questions::whichIsOn(options, nameOf(symbol), nameOf(other)), text.data());
    }
}

} // namespace lightsout::parse
