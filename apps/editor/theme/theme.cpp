#include "editor/theme/theme.hpp"

#include "base/os/machine.hpp"
#include "editor/theme/flat_style.hpp"
#include "editor/theme/icons.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QStyle>
#include <QStyleHints>
#include <QWidget>

namespace tenon::editor {
namespace {

constexpr char sheet_source[] = {
#embed "dark.qss" suffix(, 0)
};

Result<> load_fonts() {
    for (const char* name : {"Inter-Regular.ttf", "Inter-Italic.ttf", "Inter-SemiBold.ttf",
                             "Font Awesome 6 Free-Solid-900.otf"}) {
        const std::filesystem::path file = os::engine_folder() / "share/tenon/fonts" / name;
        if (QFontDatabase::addApplicationFont(QString::fromStdString(file.native())) < 0) {
            return fail("cannot load this font; run 'cmake --preset default' in Tenon's folder to restore it",
                        file);
        }
    }
    return {};
}

QPalette dark_palette() {
    QPalette palette{colors::button, colors::panel};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colors::disabled_text);
    }
    palette.setColor(QPalette::Base, colors::field);
    palette.setColor(QPalette::AlternateBase, colors::panel.lighter(108));
    palette.setColor(QPalette::ToolTipBase, colors::frame);
    palette.setColor(QPalette::PlaceholderText, colors::disabled_text);
    palette.setColor(QPalette::Highlight, colors::selection);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, colors::accent);
    palette.setColor(QPalette::Link, colors::accent_text);
    return palette;
}

QString style_sheet() {
    QString sheet = sheet_source;
    // A name must come before any name that is a prefix of it.
    for (const auto& [name, color] : std::initializer_list<std::pair<const char*, QColor>>{
             {"@frame", colors::frame},
             {"@field", colors::field},
             {"@panel", colors::panel},
             {"@header", colors::header},
             {"@button", colors::button},
             {"@hover", colors::hover},
             {"@text", colors::text},
             {"@dim_text", colors::dim_text},
             {"@disabled_text", colors::disabled_text},
             {"@accent_text", colors::accent_text},
             {"@accent", colors::accent},
             {"@selection", colors::selection},
             {"@playing", colors::playing},
             {"@caution", colors::warning.darker(330)},
             {"@warning", colors::warning},
             {"@error", colors::error},
             {"@x_axis", colors::x_axis},
             {"@y_axis", colors::y_axis},
             {"@z_axis", colors::z_axis},
         }) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

}  // namespace

Result<> apply_theme() {
    return load_fonts().transform([] {
        QFont font{"Inter"};
        font.setPixelSize(12);
        QApplication::setStyle(make_flat_style());
        QApplication::setFont(font);
        QApplication::setPalette(dark_palette());
        QApplication::setWindowIcon(icon("cube", colors::accent_text));
        QApplication::styleHints()->setShowShortcutsInContextMenus(true);
        qApp->setStyleSheet(style_sheet());
    });
}

void set_role(QWidget& widget, const char* role) {
    if (widget.property("role") == role) {
        return;
    }
    widget.setProperty("role", role);
    if (widget.testAttribute(Qt::WA_WState_Polished)) {
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
        widget.update();
    }
}

}  // namespace tenon::editor
