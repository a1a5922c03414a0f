#pragma once

#include "editor/document/document.h"

namespace muster {

/// The job that the window is set up for.
enum class Workspace : std::uint8_t { Building, Street, Deck, Lab };

inline constexpr std::array<Workspace, 4> allWorkspaces{Workspace::Building, Workspace::Street,
                                                        Workspace::Deck, Workspace::Lab};

/// Scenarios that come with Muster, under a title.
struct SampleSet {
    QString title, folder;
    QStringList patterns;
};

struct WorkspaceInfo {
    QString name, icon;
    /// How the start page offers it, and what it calls a start from nothing.
    QString goal, startLabel;
    /// That start opens this file, if there is one, and chooses the tool with this icon.
    QString startFile, startTool;
    /// Empty if it has no files to import.
    QString importLabel;
    QStringList templates;
    /// An example, an exercise or a drill that the start page offers.
    QString showpieceLabel, showpiece;
    std::vector<SampleSet> examples;
    /// The tools of other workspaces that it shows too, by their icons.
    QStringList borrowedTools;

    static WorkspaceInfo of(Workspace workspace);
};

/// Whether the scenario has anything of that trade in it.
bool holdsWorkOf(Workspace workspace, const Document& document);

/// The one that suits a scenario. An empty one suits any.
std::optional<Workspace> workspaceFor(const Document& document);

/// What a beginner does next, on the way to a first run.
QString nextStepIn(Workspace workspace, const Document& document);

} // namespace muster
