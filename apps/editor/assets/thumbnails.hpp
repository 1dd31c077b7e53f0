// Small pictures of image files, decoded on another thread and only when they are first asked for.
#pragma once

#include "base/file.hpp"

#include <QIcon>
#include <QThreadPool>
#include <functional>
#include <map>

namespace tenon::editor {

class Thumbnails final : public QObject {
public:
    explicit Thumbnails(std::function<void()> on_arrival);
    ~Thumbnails() override;

    /// Null until it has arrived, and for a file that cannot be decoded.
    [[nodiscard]] QIcon of(const std::filesystem::path& file);

    /// Forgets those whose files have changed.
    void refresh();

private:
    struct Thumbnail {
        std::optional<FileStamp> stamp;
        QIcon picture;
    };

    void take(const std::filesystem::path& file, const QImage& image);

    std::function<void()> on_arrival_;
    std::map<std::filesystem::path, Thumbnail> known_;
    QThreadPool decoder_;
};

}  // namespace tenon::editor
