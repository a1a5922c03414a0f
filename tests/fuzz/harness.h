#pragma once

#include "core/recording/recording.h"

#include <functional>

/// What the targets do with an input. An exception that gets out of these is a finding.
namespace muster::fuzz {

/// Hands `read` the input as a file. It may refuse that with an InputError.
void readAsFile(const QByteArray& input, const QString& name,
                const std::function<void(const QString& path)>& read);

/// Saves it, opens it again and checks it. If it is small, runs its first moments, and reads those.
void checkAndRun(Scenario scenario);

/// Gives an imported plan some people and an exit, so that it has something to run.
Scenario inhabited(Scenario plan);

/// Its summary and its tables, and moments of all that moves.
void readThrough(const std::shared_ptr<const Recording>& recording);

} // namespace muster::fuzz
