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

void applyStates(const Setting &setting, RuleChoice &choice)
{
    RuleChoice stated;
    if (!chooseStates(stated, namesIn(setting.value)))
        refuse(setting.line, wrongStates());
    agree(choice.states, *stated.states, setting);
    if (!stated.stateNames.isEmpty())
        choice.stateNames = stated.stateNames;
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
            .arg(maxStates)};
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
        applyStates(setting, choice);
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
        const int index = oneOf(setting, {"any", "lit", "alternate", darkFirstWords});
        agree(choice.order, PressOrder(std::min(index, int(PressOrder::Alternate))), setting);
    } else if (key == Key::Self) {
        agree(options.changesItself, isYes(setting), setting);
    } else if (key == Key::Look) {
        choice.arrows = oneOf(setting, {"lights", "arrows"}) == 1;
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
