// Whether a folded row hides a faulty entity. Finding out takes a walk over all below it, so the answers are
// kept, and renewed a little after a change and not while it is being shown.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>
#include <tenon/entity.hpp>

#include <QTimer>
#include <unordered_map>

namespace tenon::editor {

class EditorContext;

class FoldedFaults {
public:
    /// `outdated` is called when it is time to ask again.
    FoldedFaults(EditorContext& context, std::function<void()> outdated);

    [[nodiscard]] std::optional<Severity> below(const Entity& entity);

private:
    EditorContext* context_;
    std::unordered_map<Entity, std::optional<Severity>> known_;
    QTimer renewal_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
