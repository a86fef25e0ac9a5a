#pragma once

#include "core/session/rules_analysis.h"
#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// The lessons on the mathematics.
class LearnPlace : public Place
{
    Q_OBJECT

public:
    LearnPlace(Session &session, QWidget *window);

private:
    RulesAnalyser m_analyser;
};

} // namespace lightsout
