// The Inspector's asset preview. Dragging rotates it, and the mouse wheel zooms. Controls below it play and
// scrub a model's animation clips.
#pragma once

#include "authoring/assets/asset_preview.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace tenon::editor {

class EditorContext;

class AssetView final : public QWidget {
public:
    explicit AssetView(EditorContext& context);
    ~AssetView() override;

    /// Pass an empty path to show nothing.
    void show_asset(const std::string& asset);

private:
    class Turntable;

    [[nodiscard]] QWidget* make_clip_bar();
    void show_image(const std::string& asset);
    void show_clips();
    void pose();
    void advance_clip();
    void hideEvent(QHideEvent* event) override;

    EditorContext* context_;
    std::string asset_;
    bool stale_ = false;
    std::unique_ptr<AssetPreview> preview_;
    std::shared_ptr<const Model> model_;  // The model whose clips are listed.
    std::shared_ptr<const Image> shown_image_;
    Turntable* turntable_;
    QLabel* image_;
    QLabel* facts_;
    QComboBox* clips_ = nullptr;
    QToolButton* play_ = nullptr;
    QSlider* moment_ = nullptr;  // The position in the clip, in milliseconds.
    QWidget* clip_bar_;
    QTimer playing_;
    QElapsedTimer since_frame_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
