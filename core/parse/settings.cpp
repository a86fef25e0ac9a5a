#include "core/parse/settings.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/parse/name_lists.h"
#include "core/parse/refusal.h"
#include "core/parse/symbols.h"

namespace lightsout::parse {

namespace {

[[noreturn]] void refuseValue(const Setting &setting, const QString &allowed)
{
    refuse(setting.line,
           {Errors::tr("“%1” takes one of: %2.").arg(stringOf(setting.name), allowed)});
}

/// The place of the value among the words.
int oneOf(const Setting &setting, const QStringList &words)
{
    const qsizetype index = words.indexOf(valueOf(setting));
    if (index < 0)
        refuseValue(setting, words.join(", "));
    return int(index);
}

bool isYes(const Setting &setting)
{
    const std::optional<Symbol> word = keywordOf(textOf(valueOf(setting)));
    if (!word)
        refuseValue(setting, "yes, no");
    return meaningOf(*word) == Meaning::On;
}

template <typename T>
void agree(std::optional<T> &chosen, const T &stated, const Setting &setting)
{
    if (chosen.value_or(stated) != stated)
        refuse(setting.line, hasOwnRules());
    chosen = stated;
}

void applyStates(const Setting &setting, ReadOptions &options)
{
    RuleChoice stated;
    if (!chooseStates(stated, namesIn(setting.value)))
        refuse(setting.line, wrongStates());
    agree(options.rules.states, *stated.states, setting);
    options.countsFromZero |= stated.stateNames == countingFrom(0, *stated.states);
    if (!stated.stateNames.isEmpty() && !(options.countsFromZero && options.rules.endsStop))
        options.rules.stateNames = stated.stateNames;
}

void applyPattern(const Setting &setting, RuleChoice &choice)
{
    const std::optional<Reach> reach = reachFromText(valueOf(setting).toStdString());
    QStringList known;
    for (const NamedReach &named : namedReaches())
        known << named.key;
    if (!reach)
        refuseValue(setting, known.join(", ") + ", 110/010/100");
    agree(choice.reach, *reach, setting);
}

} // namespace

bool chooseStates(RuleChoice &choice, const QStringList &words)
{
    const int count = words.size() == 1 ? words.front().toInt() : int(words.size());
    if (count < 2 || count > maxStates || (words.size() > 1 && checkStateNames(words)))
        return false;
    choice.states = count;
    choice.stateNames = words.size() > 1 ? words : QStringList();
    return true;
}

Error wrongStates()
{
    return {
        Errors::tr(
            "There can be from 2 to %L1 states. Give their number, or a different word for each.")
            .arg(maxStates)
        + u' ' + statesOfEachLight()};
}

std::optional<int> valueNamed(Text word, int states, const QStringList &names)
{
    if (const std::optional<int> named = stateNamed(stringOf(word), names))
        return named;
    if (const Word meaning = wordOf(firstToken(word)); meaning.has(AllOn | AllOff))
        return int(meaning.has(AllOn));
    if (!names.isEmpty())
        return std::nullopt;
    if (word.size() == 1 && states > maxDigitStates && valueOfDigit(word[0]) >= 0)
        return valueOfDigit(word[0]);
    bool isNumber = false;
    const int number = QStringView(word).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString valueOf(const Setting &setting)
{
    return stringOf(setting.value.substr(0, setting.value.find_last_not_of(u".,; \t") + 1))
        .toLower();
}

void applySetting(const Setting &setting, ReadOptions &options)
{
    RuleChoice &choice = options.rules;
    const Key key = setting.key;
    if (key == Key::States) {
        applyStates(setting, options);
    } else if (key == Key::Shape) {
        const QStringList words = shapeKeys() << "ring";
        const int index = oneOf(setting, words);
        choice.wrap = choice.wrap || words[index] == "ring";
        agree(choice.shape, words[index] == "ring" ? Shape::Grid : Shape(index), setting);
    } else if (key == Key::Pattern) {
        applyPattern(setting, choice);
    } else if (key == Key::Wrap) {
        if (choice.wraps() && !isYes(setting))
            refuse(setting.line, hasOwnRules());
        choice.wrap = isYes(setting);
    } else if (key == Key::Locked) {
        choice.locked << namesIn(setting.value);
    } else if (key == Key::Presses) {
        if (std::ranges::any_of(setting.value, isDigit))
            refuse(setting.line, {limitOnPresses()});
        const int index = oneOf(setting, {"any", "lit", "alternate", darkFirstWords});
        agree(choice.order, PressOrder(std::min(index, int(PressOrder::Alternate))), setting);
    } else if (key == Key::Self) {
        agree(options.changesItself, isYes(setting), setting);
    } else if (key == Key::Look) {
        const QStringList looks = QStringList(formKeys.begin(), formKeys.end()) << "arrows";
        const int index = oneOf(setting, looks);
        if (looks[index] == "lights" || looks[index] == "arrows")
            choice.arrows = looks[index] == "arrows";
        else
            choice.form = Form(index);
    } else if (key == Key::Ways) {
        agree(choice.bothWays, oneOf(setting, {waysKeys.begin(), waysKeys.end()}) == 1, setting);
    } else if (key == Key::Ends) {
        agree(choice.endsStop, oneOf(setting, {endsKeys.begin(), endsKeys.end()}) == 1, setting);
    }
}

std::optional<QString> faultOf(const Setting &setting)
{
    if (setting.value.empty())
        return Errors::tr("“%1” has no value.").arg(stringOf(setting.name));
    if (setting.key == Key::Edges && edgesIn(setting.value).empty())
        return Errors::tr("Write each edge as two names with a hyphen between them, as in "
                          "“edges: A-B A-C”.");
    try {
        ReadOptions none;
        applySetting(setting, none);
        return std::nullopt;
    } catch (const Refusal &refusal) {
        return refusal.error.message;
    }
}

} // namespace lightsout::parse
