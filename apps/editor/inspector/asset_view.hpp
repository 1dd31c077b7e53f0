// A picture of the asset that the Inspector shows. Dragging turns it around, and the wheel comes closer. A
// model's clips can be played and scrubbed below it.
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

    /// Empty for none.
    void show_asset(const std::string& asset);

private:
    class Turntable;

    [[nodiscard]] QWidget* make_clip_bar();
    void show_image(const std::string& asset);
    void show_clips();
    void pose();
    void play_on();
    void hideEvent(QHideEvent* event) override;

    EditorContext* context_;
    std::string asset_;
    bool stale_ = false;
    std::unique_ptr<AssetPreview> preview_;
    std::shared_ptr<const Model> model_;  // whose clips are listed
    std::shared_ptr<const Image> shown_image_;
    Turntable* turntable_;
    QLabel* image_;
    QLabel* facts_;
    QComboBox* clips_ = nullptr;
    QToolButton* play_ = nullptr;
    QSlider* moment_ = nullptr;  // in milliseconds
    QWidget* clip_bar_;
    QTimer playing_;
    QElapsedTimer since_frame_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
