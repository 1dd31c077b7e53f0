// The project's recently opened scenes, however they were opened. The list is stored in the project's view
// state.
#pragma once

#include "base/signal.hpp"

#include <QStringList>

namespace tenon::editor {

class EditorContext;

class RecentScenes {
public:
    explicit RecentScenes(EditorContext& context);
    RecentScenes(const RecentScenes&) = delete;
    RecentScenes& operator=(const RecentScenes&) = delete;
    ~RecentScenes() = default;

    /// Returns the recent scenes that exist and are not open, newest first. The paths are relative to the
    /// project.
    [[nodiscard]] QStringList closed() const;

private:
    void follow_open_scenes();

    EditorContext* context_;
    QStringList open_;
    QStringList recent_;
    Connection changes_;
};

}  // namespace tenon::editor
