#include "core/parse/settings.h"

#include "core/board/reshape.h"
#include "core/parse/symbols.h"

namespace lightsout::parse {

namespace {

[[noreturn]] void refuseValue(const QString &key, const Phrase &value, const QString &allowed)
{
    value.refuse(Errors::tr("“%1” takes one of: %2.").arg(key, allowed));
}

/// The place of the value among the words.
int oneOf(const QString &key, const Phrase &value, const QStringList &words)
{
    const qsizetype index = words.indexOf(value.text.toLower());
    if (index < 0)
        refuseValue(key, value, words.join(", "));
    return int(index);
}

bool isYes(const QString &key, const Phrase &value)
{
    const std::optional<Symbol> word = keywordOf(textOf(value.text));
    if (!word)
        refuseValue(key, value, "yes, no");
    return meaningOf(*word) == Meaning::On;
}

template <typename T>
void agree(std::optional<T> &chosen, const T &stated, const Phrase &value)
{
    if (chosen.value_or(stated) != stated)
        value.refuse(hasOwnRules());
    chosen = stated;
}

void applyStates(const Phrase &value, RuleChoice &choice)
{
    RuleChoice stated;
    if (!chooseStates(stated, namesIn(value)))
        value.refuse(Errors::tr("There can be from 2 to %L1 states. Give their number, or a "
                                "different word for each.")
                         .arg(maxStates));
    agree(choice.states, *stated.states, value);
    if (!stated.stateNames.isEmpty())
        choice.stateNames = stated.stateNames;
}

void applyPattern(const Phrase &value, RuleChoice &choice)
{
    const std::optional<Reach> reach = reachFromText(value.text.toLower().toStdString());
    QStringList known;
    for (const NamedReach &named : namedReaches())
        known << named.key;
    if (!reach)
        refuseValue("pattern", value, known.join(", ") + ", 110/010/100");
    agree(choice.reach, *reach, value);
}

void applyOrder(const Phrase &value, RuleChoice &choice)
{
    const QStringList words{"any", "lit", "alternate", darkFirstWords};
    agree(choice.order,
          PressOrder(std::min(oneOf("presses", value, words), int(PressOrder::Alternate))), value);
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

void applySetting(const Statements &statements, const QString &key, ReadOptions &options)
{
    const Phrase *value = statements.setting(key);
    if (!value)
        return;
    RuleChoice &choice = options.rules;
    if (key == "states") {
        applyStates(*value, choice);
    } else if (key == "shape") {
        const QStringList words = QStringList(shapeKeys.begin(), shapeKeys.end()) << "ring";
        const int index = oneOf(key, *value, words);
        choice.wrap = choice.wrap || words[index] == "ring";
        agree(choice.shape, words[index] == "ring" ? Shape::Grid : Shape(index), *value);
    } else if (key == "pattern") {
        applyPattern(*value, choice);
    } else if (key == "wrap") {
        if (choice.wrap && !isYes(key, *value))
            value->refuse(hasOwnRules());
        choice.wrap = isYes(key, *value);
    } else if (key == "locked") {
        choice.locked << namesIn(*value);
    } else if (key == "presses") {
        applyOrder(*value, choice);
    } else if (key == "self") {
        agree(options.changesItself, isYes(key, *value), *value);
    } else if (key == "look") {
        choice.arrows = oneOf(key, *value, {"lights", "arrows"}) == 1;
    }
}

} // namespace lightsout::parse
