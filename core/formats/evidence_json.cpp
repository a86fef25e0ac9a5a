#include "core/formats/evidence_json.h"

#include "core/formats/rules_json.h"

#include <QRegularExpression>

namespace lightsout {

namespace {

Press readPress(const QString &name, const Rules &rules, JsonFields &fields, const char *key)
{
    const Press press = pressNamed(name);
    if (!rules.canBeButton(press.button) || (press.direction < 0 && !rules.bothWays))
        fields.reject(key);
    return press;
}

std::vector<std::uint32_t> readLooks(JsonFields &fields, int states)
{
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    std::vector<std::uint32_t> looks;
    for (const auto &entry : fields.array("looks")) {
        if (!entry.toString().contains(colour))
            fields.reject("looks");
        looks.push_back(entry.toString().mid(1).toUInt(nullptr, 16));
    }
    if (!looks.empty() && (std::ssize(looks) < states || looks.size() > maxDigitStates))
        fields.reject("looks");
    return looks;
}

} // namespace

QJsonObject evidenceToJson(const Evidence &evidence)
{
    const std::set<Cell> &holes = evidence.firstRule.holes;
    QJsonArray observations;
    for (const auto &[press, before, after] : evidence.observations)
        observations << QJsonObject{{"button", pressName(press)},
                                    {"before", boardToJson(before, holes)},
                                    {"after", boardToJson(after, holes)}};
    QJsonArray unchecked;
    for (const Cell button : evidence.uncheckedPresses)
        unchecked << cellName(button);
    QJsonArray looks;
    for (const std::uint32_t colour : evidence.looks)
        looks << QString::asprintf("#%06x", colour);
    QJsonObject object{{"firstRule", rulesToJson(Design(evidence.firstRule))},
                       {"ruleTold", evidence.isRuleTold},
                       {"goalTold", evidence.isGoalTold},
                       {"orderTold", evidence.isOrderTold},
                       {"boardSure", evidence.isBoardSure},
                       {"observations", observations},
                       {"unchecked", unchecked},
                       {"looks", looks}};
    insertIf(object, evidence.isTrialOpen, "trialOpen", true);
    return object;
}

Evidence readEvidence(JsonFields fields, const Rules &rules)
{
    Evidence evidence{.firstRule = readRules(fields.object("firstRule"), 0).rules,
                      .isRuleTold = fields.boolean("ruleTold"),
                      .isGoalTold = fields.boolean("goalTold"),
                      .isOrderTold = fields.boolean("orderTold"),
                      .isBoardSure = fields.boolean("boardSure"),
                      .looks = readLooks(fields, rules.states)};
    Rules samePresses = evidence.firstRule;
    samePresses.reach = rules.reach;
    samePresses.wrap = rules.wrap;
    if (samePresses != rules)
        fields.reject("firstRule");
    for (JsonFields &entry : fields.objects("observations"))
        evidence.observations.push_back({readPress(entry.string("button"), rules, entry, "button"),
                                         entry.board("before", rules),
                                         entry.board("after", rules)});
    evidence.isTrialOpen = fields.flag("trialOpen") && !evidence.observations.empty();
    for (const auto &name : fields.array("unchecked"))
        evidence.uncheckedPresses.push_back(
            readPress(name.toString(), rules, fields, "unchecked").button);
    return evidence;
}

} // namespace lightsout
