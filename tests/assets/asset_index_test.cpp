// Tests that the asset index follows changes without a rescan exactly as it does with one.
#include "assets/asset_folders.hpp"
#include "assets/asset_index.hpp"
#include "base/os/folder_watcher.hpp"
#include "support/scratch.hpp"

#include <tenon/random.hpp>
#include <tenon/text.hpp>

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

std::string listing_of(const AssetIndex& index) {
    std::string listing = join_text(index.folders(), " ");
    for (const auto& [path, entry] : index.entries()) {
        const AssetEntry* loosely = index.find_by_path(lower_case(path));
        listing += concat('\n', path, ' ', entry.category.name(), ' ', entry.id ? to_string(*entry.id) : "",
                          ' ', entry.id ? index.with_id(*entry.id).size() : 0, ' ',
                          loosely != nullptr ? loosely->path : "");
    }
    return listing;
}

TEST(AssetIndexChanges, RandomFileOperationsGiveWhatARescanGives) {
    namespace fs = std::filesystem;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Scratch folder;
        tenon::Random random{seed};
        const auto any_of = [&](const std::vector<std::string>& names) {
            return names.at(static_cast<std::size_t>(random.integer(0, static_cast<int>(names.size()) - 1)));
        };
        const auto any_folder = [&] { return any_of({"a", "a/b", "c", "c/Deep/er", ".hidden"}); };
        const auto any_file = [&] {
            return concat(any_of({"", any_folder() + '/'}),
                          any_of({"X.png", "X.png.meta", "y.prefab", "z.data", "X.png", "y.prefab",
                                  "tenon.json", "CMakeCache.txt"}));
        };
        os::FolderWatcher watcher = must(os::FolderWatcher::start(folder.path()));
        AssetIndex index{folder.path()};
        for (int step = 0; step < 150; ++step) {
            std::error_code may_fail;
            const int choice = random.integer(0, 11);
            const std::string first = choice < 10 ? any_file() : any_folder();
            const std::string second = choice < 10 ? any_file() : any_folder();
            if (choice < 5) {
                folder.write(first, concat(R"({"tenon": 1, "id": ")", random.integer(1, 9), R"("})"));
            } else if (choice < 8 || choice == 10) {
                fs::remove_all(folder / first, may_fail);
            } else {
                fs::rename(folder / first, folder / second, may_fail);
            }
            index.refresh_changed(watcher.take_changes());
            ASSERT_EQ(listing_of(index), listing_of(AssetIndex{folder.path()}))
                << "seed " << seed << ", step " << step;
            ASSERT_EQ(index.folders(), asset_folders(folder.path()));
        }
    }
}

TEST(AssetIndexChanges, AChangedFileCausesNoRescan) {
    const Scratch folder;
    folder.write("art/a.png", "");
    AssetIndex index{folder.path()};
    const std::array changed{folder.write("art/b.png", "")};
    folder.write("art/unreported.png", "");
    index.refresh_changed(changed);
    EXPECT_NE(index.at_path("art/b.png"), nullptr);
    EXPECT_EQ(index.at_path("art/unreported.png"), nullptr);
}

}  // namespace
}  // namespace tenon::testing
