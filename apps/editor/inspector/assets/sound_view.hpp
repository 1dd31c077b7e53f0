// The waveform of the sound that the Inspector shows, with a button that plays it.
#pragma once

#include "authoring/assets/sound_preview.hpp"
#include "base/file.hpp"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace tenon::editor {

class EditorContext;

class SoundView final : public QWidget {
public:
    explicit SoundView(EditorContext& context);

    /// Shows the asset if it is a sound, and otherwise hides this widget.
    void show_asset(const std::string& asset);

private:
    class Waveform;

    void play_or_stop();
    void follow();
    void hideEvent(QHideEvent* event) override;

    EditorContext* context_;
    std::filesystem::path file_;
    std::optional<FileStamp> stamp_;
    std::unique_ptr<SoundPreview> preview_;
    Waveform* waveform_;
    QToolButton* play_;
    QLabel* facts_;
    QTimer following_;
};

}  // namespace tenon::editor
