#include "core/session/rules_analysis.h"

#include "core/algebra/chase.h"

namespace lightsout {

Study::Study(const Rules &rules, const StopCheck &shouldStop) : solver(rules, shouldStop)
{
    if (canChase(rules) && tutor.emplace(rules).usesWholeTable())
        chaseTable = tutor->table().entries();
}

std::shared_ptr<const Study> StudyLoader::current()
{
    const Rules &rules = m_document.game().rules();
    if (m_wanted != rules) {
        m_wanted = rules;
        m_study.reset();
        m_runner.start(
            [rules](const StopCheck &stop) { return std::make_shared<const Study>(rules, stop); },
            [this](const std::shared_ptr<const Study> &study) {
                m_study = study;
                emit loaded();
            });
    }
    return m_study;
}

} // namespace lightsout
