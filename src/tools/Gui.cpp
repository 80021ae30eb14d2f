#include "tools/Gui.h"

#include "core/PlainText.h"
#include "platform/DataFolders.h"
#include "platform/Display.h"
#include "tools/GuiKeyboard.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

/// As ranges: Latin, Greek and Cyrillic, punctuation, and the replacement character.
constexpr std::array<ImWchar, 7> letters{0x20, 0x52F, 0x2010, 0x2030, 0xFFFD, 0xFFFD, 0};

void useOurColors(ImGuiStyle& style) {
    // The stock theme's blues become the game's violet.
    for (ImVec4& color : style.Colors) {
        if (color.z > color.x + 0.1F) {
            color = {color.z * 0.56F, color.z * 0.44F, color.z * 0.86F, color.w};
        }
    }
    const ImVec4 amber{1, 0.76F, 0.28F, 1};
    style.Colors[ImGuiCol_WindowBg] = {0.08F, 0.07F, 0.14F, 1};
    style.Colors[ImGuiCol_PopupBg] = {0.11F, 0.09F, 0.2F, 1};
    style.Colors[ImGuiCol_CheckMark] = style.Colors[ImGuiCol_SliderGrab] =
        style.Colors[ImGuiCol_PlotLines] = amber;
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.5F};
    style.ItemSpacing.y = 3;
    style.FramePadding.y = 2;
    style.CellPadding.y = 1;
}

} // namespace

std::string withLettersInFont(std::string_view text) {
    std::string shown;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
        if (letter <= letters[1] || (letter >= letters[2] && letter <= letters[3]) ||
            letter == letters[4]) {
            utf8::append(letter, shown);
        } else {
            shown += fmt::format("\\u{:04x}", std::uint32_t{letter});
        }
    }
    return shown;
}

std::string fitted(std::string_view text, float width) {
    const std::string whole = withLettersInFont(text);
    std::string shown = whole;
    for (std::size_t bytes = whole.size();
         bytes > 0 && ImGui::CalcTextSize(shown.c_str()).x > width;) {
        shown = shortened(whole, --bytes);
    }
    return shown;
}

void showOnOneLine(std::string_view text) {
    const std::string whole = withLettersInFont(text);
    const std::string shown = fitted(text, ImGui::GetContentRegionAvail().x);
    ImGui::TextUnformatted(shown.c_str());
    if (shown != whole && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenOverlapped)) {
        ImGui::SetTooltip("%s", whole.c_str());
    }
}

void showHint(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImVec4{0.68F, 0.65F, 0.78F, 1});
    showText("{}", text);
    ImGui::PopStyleColor();
}

void explainOnHover(std::string_view text) {
    if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("%s", withLettersInFont(text).c_str());
    }
}

Gui::Gui(Renderer& renderer) : _renderer(renderer), _context(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(_context);   // The editor's and the inspector's may both exist.
    ImGui::GetIO().IniFilename = nullptr; // It would leave a file in the working directory.
    ImGui::GetIO().UserData = this;
    connectKeyboard(_pasted);
}

void Gui::setScale(float scale) {
    _scale = scale;
    ImFontConfig font;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    fonts.AddFontFromFileTTF(_renderer.data().fallbackFont().string().c_str(),
                             std::round(14 * scale), &font, letters.data());
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    useOurColors(style);
    style.ScaleAllSizes(scale);
    uploadFont();
}

Gui::~Gui() {
    setTextInput(false);
    ImGui::DestroyContext(_context);
}

void Gui::forgetInput() {
    ImGui::SetCurrentContext(_context);
    ImGuiIO& io = ImGui::GetIO();
    _waiting.clear();
    io.ClearInputKeys();
    io.MouseDown[ImGuiMouseButton_Left] = false;
    io.MousePos = {-FLT_MAX, -FLT_MAX};
    setTextInput(false);
}

void Gui::closePopups() {
    ImGui::SetCurrentContext(_context);
    ImGui::SetWindowFocus(nullptr); // A popup lives only while it has the focus.
}

void Gui::uploadFont() {
    unsigned char* pixels = nullptr;
    PixelSize size;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    _font = owned(SDL_CreateTexture(_renderer.sdl(), SDL_PIXELFORMAT_RGBA32,
                                    SDL_TEXTUREACCESS_STATIC, size.width, size.height),
                  "make a texture");
    SDL_UpdateTexture(_font.get(), nullptr, pixels, 4 * size.width);
    SDL_SetTextureBlendMode(_font.get(), SDL_BLENDMODE_BLEND);
}

bool Gui::handle(const SDL_Event& event) {
    ImGui::SetCurrentContext(_context);
    const ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_RENDER_DEVICE_RESET && _font) {
        uploadFont();
    }
    _waiting.push_back(event);
    // Releases always reach the game too, or a key held while clicking into a field would stick.
    return ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL) &&
            io.WantCaptureMouse) ||
           (event.type == SDL_KEYDOWN && io.WantTextInput);
}

void Gui::feedNextInput() {
    ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    for (bool changedState = false; !_waiting.empty() && !changedState; _waiting.pop_front()) {
        const SDL_Event& event = _waiting.front();
        if (event.type == SDL_MOUSEMOTION) {
            io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            moved = true;
        } else if (event.type == SDL_MOUSEWHEEL) {
            io.MouseWheel += static_cast<float>(event.wheel.y);
        } else if (event.type == SDL_TEXTINPUT) {
            io.AddInputCharactersUTF8(event.text.text);
        } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
                   event.button.button == SDL_BUTTON_LEFT) {
            const ImVec2 place{static_cast<float>(event.button.x),
                               static_cast<float>(event.button.y)};
            const ImVec2 before = std::exchange(io.MousePos, place);
            if (moved || before.x != place.x || before.y != place.y) {
                return; // A widget must be hovered for a frame before it can be clicked.
            }
            io.MouseDown[ImGuiMouseButton_Left] = event.type == SDL_MOUSEBUTTONDOWN;
            changedState = true;
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            changedState = feedKey(event.key) && io.WantTextInput;
        }
    }
}

void Gui::beginFrame(float scale) {
    ImGui::SetCurrentContext(_context);
    if (scale != _scale) {
        setScale(scale);
    }
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime = std::clamp(
        std::chrono::duration<float>(now - std::exchange(_lastFrame, now)).count(), 1e-4F, 0.1F);
    io.DisplaySize = {_renderer.size().x, _renderer.size().y};
    feedNextInput();
    ImGui::NewFrame();
    setTextInput(io.WantTextInput);
}

void Gui::endFrame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount;
         ++i) { // NOLINT(modernize-loop-convert): no range in 1.86
        paint(*data.CmdLists[i]);
    }
    SDL_RenderSetClipRect(_renderer.sdl(), nullptr);
    _pictures.clear();
}

void Gui::showPicture(ImVec2 topLeft, ImVec2 size,
                      const std::function<void(DrawList&, const RectF&)>& draw,
                      std::shared_ptr<const void> owner) {
    Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
    DrawList& list = gui._pictures.emplace_back(OwnPicture{{}, std::move(owner)}).list;
    list.begin({{}, gui._renderer.size()});
    // ImGui counts its pixels down from the top, and a DrawList up from the bottom.
    const float top = list.view().max.y - topLeft.y;
    draw(list, {{topLeft.x, top - size.y}, {topLeft.x + size.x, top}});
    const ImDrawCallback marksAPicture = [](const ImDrawList* /*list*/,
                                            const ImDrawCmd* /*command*/) {};
    ImGui::GetWindowDrawList()->AddCallback(marksAPicture, &list);
}

void Gui::paint(const ImDrawList& list) {
    constexpr int stride = sizeof(ImDrawVert);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& area = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(area.x), static_cast<int>(area.y),
                            static_cast<int>(area.z - area.x), static_cast<int>(area.w - area.y)};
        if (clip.w <= 0 || clip.h <= 0) {
            continue;
        }
        SDL_RenderSetClipRect(_renderer.sdl(), &clip);
        if (command.UserCallback != nullptr) {
            _renderer.draw(*static_cast<const DrawList*>(command.UserCallbackData));
        }
        if (command.ElemCount == 0) {
            continue;
        }
        const ImDrawVert& first = list.VtxBuffer[0];
        SDL_RenderGeometryRaw(_renderer.sdl(), _font.get(), &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                              stride, list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

} // namespace cogwick
