// The desktop's trash, from which its file manager can restore things too.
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
