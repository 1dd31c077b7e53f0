// Summarises what an undo step changed, for its row in the History panel.
#pragma once

#include "authoring/edits/history.hpp"
#include "document/resolve/resolved_scene.hpp"

namespace tenon {

class AssetIndex;

/// What a summary needs to know about the project, as it is right after the step.
struct SummaryContext {
    const Schema* schema = nullptr;
    const AssetIndex* assets = nullptr;

    /// Returns the resolved form of a document, or null if the document is not open.
    std::function<const ResolvedScene*(const Document&)> resolved;
};

/// Returns text such as "Hall/Lamp: Light.intensity 1 → 3". It describes the first few entities or files that
/// the step changed, and counts the rest.
[[nodiscard]] std::string summarise_step(const History::Step& step, const SummaryContext& context);

}  // namespace tenon
