#include "core/session/rules_analysis.h"

#include "core/algebra/chase.h"

namespace lightsout {

RulesAnalysis::RulesAnalysis(const Rules &rules, const StopCheck &shouldStop)
    : solver(rules, shouldStop)
{
    if (canChase(rules) && tutor.emplace(rules).usesWholeTable())
        chaseTable = tutor->table().entries();
}

std::shared_ptr<const RulesAnalysis> RulesAnalyser::current()
{
    const Rules &rules = m_document.game().rules();
    if (m_wanted != rules) {
        m_wanted = rules;
        m_analysis.reset();
        m_runner.start(
            [rules](const StopCheck &stop) {
                return std::make_shared<const RulesAnalysis>(rules, stop);
            },
            [this](const std::shared_ptr<const RulesAnalysis> &analysis) {
                m_analysis = analysis;
                emit loaded();
            });
    }
    return m_analysis;
}

} // namespace lightsout
