#include "editor/theme/icons.hpp"

#include <QGlyphRun>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace tenon::editor {
namespace {

constexpr int em = 512;

/// Returns the icon's outline, centred on the origin, at a font size of `em`. The font has a ligature for
/// each icon's name. Returns an empty path for an unknown name.
QPainterPath trace(const QString& name) {
    QFont font{"Font Awesome 6 Free"};
    font.setStyleName("Solid");
    font.setPixelSize(em);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextLayout layout{name, font};
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    if (name.size() < 2 || runs.size() != 1 || runs.front().glyphIndexes().size() != 1) {
        return {};
    }
    const QPainterPath outline = runs.front().rawFont().pathForGlyph(runs.front().glyphIndexes().front());
    return outline.translated(-outline.boundingRect().center());
}

const QPainterPath& outline_of(std::string_view name) {
    static std::map<std::string, QPainterPath, std::less<>> traced;
    const auto found = traced.find(name);
    return (found != traced.end() ? found : traced.emplace(name, trace(QString::fromUtf8(name))).first)
        ->second;
}

class OutlineIcon final : public QIconEngine {
public:
    OutlineIcon(const QPainterPath& outline, QColor color) : outline_(outline), color_(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new OutlineIcon{outline_, color_}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        constexpr double em_share = 0.84;  // Leaves room for icons that are wider than they are tall.
        const double side = std::min(rect.width(), rect.height());
        const double scale = side / std::max(em / em_share, outline_.boundingRect().width());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF{rect}.center());
        painter->scale(scale, scale);
        painter->fillPath(outline_, mode == QIcon::Disabled ? colors::disabled_text : color_);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture{size};
        if (!picture.isNull()) {
            picture.fill(Qt::transparent);
            QPainter painter{&picture};
            paint(&painter, picture.rect(), mode, state);
        }
        return picture;
    }

private:
    QPainterPath outline_;
    QColor color_;
};

}  // namespace

bool is_icon_name(std::string_view name) {
    return !outline_of(name).isEmpty();
}

QIcon icon(std::string_view name, QColor color) {
    return QIcon{new OutlineIcon{outline_of(is_icon_name(name) ? name : "circle-question"), color}};
}

QIcon icon(Severity severity) {
    switch (severity) {
    case Severity::info:
        return icon("circle-info", colors::dim_text);
    case Severity::warning:
        return icon("triangle-exclamation", colors::warning);
    case Severity::error:
        return icon("circle-exclamation", colors::error);
    }
    std::unreachable();
}

}  // namespace tenon::editor
