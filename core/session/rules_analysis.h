#pragma once

#include "core/game/document.h"
#include "core/learn/chase_tutor.h"
#include "core/run/task_runner.h"
#include "core/solve/exact_solver.h"

#include <memory>

namespace lightsout {

/// What the lessons need to know about a set of rules.
struct RulesAnalysis
{
    RulesAnalysis(const Rules &rules, const StopCheck &shouldStop);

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
    explicit RulesAnalyser(const Document &document) : m_document(document) {}

    /// Null until loaded() says that it is there.
    std::shared_ptr<const RulesAnalysis> current();

signals:
    void loaded();

private:
    const Document &m_document;
    std::optional<Rules> m_wanted;
    std::shared_ptr<const RulesAnalysis> m_analysis;
    TaskRunner m_runner;
};

} // namespace lightsout
