// The desktop's trash. The user can also restore files from it with the file manager.
#pragma once

#include "authoring/files/trash.hpp"

namespace tenon::editor {

class SystemTrash final : public Trash {
public:
    [[nodiscard]] Result<std::filesystem::path> put(const std::filesystem::path& file) override;
    [[nodiscard]] Result<> restore(const std::filesystem::path& trashed,
                                   const std::filesystem::path& file) override;
};

}  // namespace tenon::editor
