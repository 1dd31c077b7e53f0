#include "editor/settings/asset_choice.hpp"

#include "editor/widgets/plain_text.hpp"

#include <QComboBox>

namespace tenon::editor {

int fill_asset_choice(QComboBox& box, const AssetIndex& index, const AssetCategory& category,
                      const AssetRef& present) {
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.addItem("None");
    for (const auto& [path, entry] : index.entries()) {
        if (category_of(path) == category) {
            box.addItem(to_qt(path), to_qt(path));
        }
    }
    int row = 0;
    if (present) {
        const Result<const AssetEntry*> entry = index.find(present);
        row = entry ? box.findData(to_qt((*entry)->path)) : -1;
        if (row < 0) {
            row = box.count();
            box.addItem(to_qt(present.path) + " (missing)");
        }
    }
    box.setCurrentIndex(row);
    return row;
}

Result<AssetRef> chosen_asset(const QComboBox& box, AssetLibrary& assets) {
    const QString path = box.currentData().toString();
    return path.isEmpty() ? AssetRef{} : assets.reference_to(assets.root() / to_path(path));
}

}  // namespace tenon::editor
