#pragma once

#include "app/cli/arguments.h"
#include "core/board/presets.h"

namespace lightsout::cli {

/// --preset, --states, --wrap and --pattern, which every command takes.
QList<QCommandLineOption> ruleOptions();

RuleChoice chosenRules(const Arguments &arguments);

/// The chosen rules at the size that this option gives, or else at the preset's.
Rules rulesOfSize(const Arguments &arguments, const QString &sizeOption, int longestSide);

} // namespace lightsout::cli
