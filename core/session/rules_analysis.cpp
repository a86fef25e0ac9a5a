#include "core/session/rules_analysis.h"

#include "core/algebra/chase.h"

namespace lightsout {

RulesAnalysis::RulesAnalysis(ExactSolver exactSolver) : solver(std::move(exactSolver))
{
    const Rules &rules = solver.rules();
    if (canChase(rules) && tutor.emplace(rules).usesWholeTable())
        chaseTable = tutor->table().entries();
}

std::shared_ptr<const RulesAnalysis> RulesAnalyser::current()
{
    const Rules &rules = m_adviser.game().rules();
    if (m_wanted != rules) {
        m_wanted = rules;
        m_analysis.reset();
        m_runner.start(
            [rules, solvers = m_adviser.solvers()](const StopCheck &stop) {
                return std::make_shared<const RulesAnalysis>(solvers->solverFor(rules, stop));
            },
            [this](const std::shared_ptr<const RulesAnalysis> &analysis) {
                m_analysis = analysis;
                emit loaded();
            });
    }
    return m_analysis;
}

} // namespace lightsout
