#pragma once

#include "core/learn/chase_tutor.h"
#include "core/session/adviser.h"

#include <memory>

namespace lightsout {

/// What the lessons need to know about a set of rules.
struct RulesAnalysis
{
    explicit RulesAnalysis(ExactSolver exactSolver);

    ExactSolver solver;
    /// Empty where the rules cannot be chased.
    std::optional<ChaseTutor> tutor;
    /// Filled where the tutor uses the whole table.
    std::vector<ChaseTable::Entry> chaseTable;
};

/// Works out the analysis of the rules on screen off the GUI thread, once somebody asks for it.
class RulesAnalyser : public QObject
{
    Q_OBJECT

public:
    explicit RulesAnalyser(const Adviser &adviser) : m_adviser(adviser) {}

    /// Null until loaded() says that it is there.
    std::shared_ptr<const RulesAnalysis> current();

signals:
    void loaded();

private:
    const Adviser &m_adviser;
    std::optional<Rules> m_wanted;
    std::shared_ptr<const RulesAnalysis> m_analysis;
    TaskRunner m_runner;
};

} // namespace lightsout
