// Small pictures of assets, made only when they are first asked for: images and file assets on another
// thread, and models, prefabs and materials by the renderer, one at a time between the window's other work.
#pragma once

#include "base/file.hpp"
#include "base/signal.hpp"

#include <QIcon>
#include <QThreadPool>
#include <QTimer>
#include <deque>
#include <map>

namespace tenon {
class Viewport;
}

namespace tenon::editor {

class EditorContext;

class Thumbnails final : public QObject {
public:
    Thumbnails(EditorContext& context, std::function<void()> on_arrival);
    ~Thumbnails() override;

    /// Null until it has arrived, and for a file that has no picture. `asset` is relative to the project.
    [[nodiscard]] QIcon of(const std::string& asset);

    /// Those that may have changed are made again when they are next asked for, and stand in until then.
    void refresh();

private:
    struct Thumbnail {
        std::optional<FileStamp> stamp;
        bool asked = false;
        QIcon picture;
    };

    void render_next();
    void take(const std::string& asset, const QImage& image);

    EditorContext* context_;
    std::function<void()> on_arrival_;
    std::map<std::string, Thumbnail> known_;
    QThreadPool decoder_;
    std::deque<std::string> to_render_;
    QTimer render_timer_;
    std::unique_ptr<Viewport> viewport_;
    Connection new_code_;
};

}  // namespace tenon::editor
