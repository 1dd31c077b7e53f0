// Asset thumbnails, generated on first request. Images and file assets are processed on a worker thread.
// Models, prefabs and materials are rendered one at a time, between the window's other events.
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

    /// Returns the thumbnail, or a null icon if it is not ready or the file has none. `asset` is relative to
    /// the project.
    [[nodiscard]] QIcon of(const std::string& asset);

    /// Marks the thumbnails that may be out of date. Each is regenerated on its next request, and the old
    /// image is used until then.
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
