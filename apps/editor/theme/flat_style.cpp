#include "editor/theme/flat_style.hpp"

#include "editor/theme/icons.hpp"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace tenon::editor {
namespace {

void draw_box(QPainter& painter, const QRect& rect, QColor fill, QColor edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF{rect}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void draw_symbol(QPainter& painter, const QRect& around, std::string_view name, QColor color) {
    QRect rect{0, 0, 11, 11};
    rect.moveCenter(around.center());
    icon(name, color).paint(&painter, rect);
}

void draw_check_box(const QStyleOption& option, QPainter& painter) {
    const bool marked = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor mark_fill = option.state.testFlag(QStyle::State_Enabled) ? colors::accent : colors::button;
    const QColor edge = option.state.testFlag(QStyle::State_HasFocus) ? colors::accent_text
                        : marked                                      ? mark_fill
                                                                      : colors::hover;
    draw_box(painter, option.rect, marked ? mark_fill : colors::field, edge);
    if (marked) {
        draw_symbol(painter, option.rect, option.state.testFlag(QStyle::State_On) ? "check" : "minus",
                    Qt::white);
    }
}

class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            draw_check_box(*option, *painter);
        } else if (element == PE_IndicatorBranch) {
            if (option->state.testFlag(State_Children)) {
                draw_symbol(*painter, option->rect,
                            option->state.testFlag(State_Open) ? "caret-down" : "caret-right",
                            colors::dim_text);
            }
        } else if (element != PE_FrameFocusRect) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ComboBox) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const QColor fill = option->state.testFlag(State_MouseOver) ? colors::hover : colors::button;
        draw_box(*painter, option->rect, fill,
                 option->state.testFlag(State_HasFocus) ? colors::accent : fill);
        draw_symbol(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), "caret-down",
                    colors::dim_text);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_SmallIconSize:
        case PM_ListViewIconSize:
        case PM_ButtonIconSize:
            return 15;
        case PM_ToolBarIconSize:
            return 16;
        case PM_TreeViewIndentation:
            return 14;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
        case SH_MenuBar_AltKeyNavigation:  // Alt is for orbiting.
        case SH_ComboBox_Popup:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

}  // namespace

QStyle* make_flat_style() {
    return new FlatStyle;
}

}  // namespace tenon::editor
