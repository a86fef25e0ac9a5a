#pragma once

#include "core/board/grid.h"
#include "core/board/presets.h"

#include <QCommandLineParser>

namespace lightsout::cli {

/// One command's arguments. Every accessor checks its value, and throws a Failure that names the
/// option and what it takes.
class Arguments
{
public:
    /// The words are those after the command's name.
    Arguments(const QList<QCommandLineOption> &options, const QStringList &words);

    /// The list of options, for --help.
    QString optionHelp() const;

    /// "-" if no file is named.
    QString file() const;
    /// For a command that reads nothing.
    void refuseFiles() const;

    /// Whether the command has such an option at all.
    bool offers(const QString &option) const { return m_offered.contains(option); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    /// Empty if the option is absent and has no default.
    QString text(const QString &option) const;
    /// The value's parts between commas.
    QStringList list(const QString &option) const;
    QString choice(const QString &option, const QStringList &choices) const;
    quint64 wholeNumber(const QString &option, quint64 highest, quint64 lowest = 0) const;
    /// From 0 to `highest`. `expected` is for reject().
    double number(const QString &option, double highest, const QString &expected) const;
    double seconds(const QString &option) const;
    Size size(const QString &option) const;
    /// The value of --seed, or a fresh one.
    quint64 seed() const;

    /// `expected` completes "It takes".
    [[noreturn]] void reject(const QString &option, const QString &expected) const;

private:
    QCommandLineParser m_parser;
    QStringList m_offered;
};

// Options that several commands take.
QCommandLineOption jsonOption();
QCommandLineOption seedOption();
QCommandLineOption boardSizeOption();

/// --preset and the options that adjust it, which every command takes.
QList<QCommandLineOption> ruleOptions();

RuleChoice chosenRules(const Arguments &arguments);

/// The chosen rules at the size that this option gives, or else at the preset's.
Design designOfSize(const Arguments &arguments, const QString &sizeOption, int longestSide);
/// The rectangle that --size stands for.
Size sizeToRead(const Arguments &arguments, int longestSide);

} // namespace lightsout::cli
