// Tells whether a collapsed row hides an entity with an error or warning. This requires visiting all
// descendants, so results are cached. The cache is cleared shortly after a change, not while the change is
// being drawn.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>
#include <tenon/entity.hpp>

#include <QTimer>
#include <unordered_map>

namespace tenon::editor {

class EditorContext;

class CollapsedProblems {
public:
    /// `outdated` is called when the cached results expire and should be requested again.
    CollapsedProblems(EditorContext& context, std::function<void()> outdated);

    [[nodiscard]] std::optional<Severity> below(const Entity& entity);

private:
    EditorContext* context_;
    std::unordered_map<Entity, std::optional<Severity>> known_;
    QTimer renewal_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
