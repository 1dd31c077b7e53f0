// The editor's colours, named by purpose. dark.qss refers to them as @panel, @text and so on.
#pragma once

#include <QColor>

namespace tenon::editor::colors {

// Surfaces, darkest first.
inline constexpr QColor frame{0x17, 0x18, 0x1b};  ///< Bars, and the gaps between panels.
inline constexpr QColor field{0x1c, 0x1d, 0x21};
inline constexpr QColor panel{0x27, 0x29, 0x2e};
inline constexpr QColor header{0x31, 0x33, 0x39};
inline constexpr QColor button{0x3b, 0x3e, 0x45};
inline constexpr QColor hover{0x49, 0x4d, 0x56};

inline constexpr QColor text{0xdc, 0xde, 0xe3};
inline constexpr QColor dim_text{0xa0, 0xa4, 0xad};
inline constexpr QColor disabled_text{0x66, 0x6a, 0x73};

inline constexpr QColor accent{0x3d, 0x7e, 0xe0};
inline constexpr QColor accent_text{0x7f, 0xb4, 0xff};  ///< Also marks what comes from a prefab.
inline constexpr QColor selection{0x2c, 0x50, 0x87};
inline constexpr QColor playing{0x1b, 0x33, 0x57};  ///< The colour of the bars during play.
inline constexpr QColor warning{0xf0, 0xbc, 0x4a};
inline constexpr QColor error{0xf4, 0x70, 0x67};

inline constexpr QColor x_axis{0xf0, 0x6a, 0x66};
inline constexpr QColor y_axis{0x8c, 0xcf, 0x5a};
inline constexpr QColor z_axis{0x5c, 0xa0, 0xf5};

// What an entity did in the recorded attempt, and in its replay.
inline constexpr QColor original_run{0xff, 0x9a, 0x3c};
inline constexpr QColor replayed_run{0x4c, 0xf2, 0x9a};

// Physics in the Scene view.
inline constexpr QColor collider{0x6c, 0xf0, 0x8a};
inline constexpr QColor sleeping_body{0x7a, 0x96, 0xe8};
inline constexpr QColor trigger{0x3f, 0xe0, 0xf0};
inline constexpr QColor joint{0xe8, 0x7a, 0xff};
inline constexpr QColor contact{0xff, 0x45, 0x3a};

}  // namespace tenon::editor::colors
