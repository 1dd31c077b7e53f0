// The scenes that were open lately in this project, however they came to be. They are kept in its view state.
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

    /// Those that exist and are not open now: the latest first, as paths from the project's folder.
    [[nodiscard]] QStringList closed() const;

private:
    void follow_open_scenes();

    EditorContext* context_;
    QStringList open_;
    QStringList recent_;
    Connection changes_;
};

}  // namespace tenon::editor
