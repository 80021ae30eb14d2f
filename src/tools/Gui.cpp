#include "tools/Gui.h"

#include "platform/DataFiles.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr auto keyMap = std::to_array<std::pair<ImGuiKey, SDL_Scancode>>({
    {ImGuiKey_Tab, SDL_SCANCODE_TAB},
    {ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
    {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
    {ImGuiKey_UpArrow, SDL_SCANCODE_UP},
    {ImGuiKey_DownArrow, SDL_SCANCODE_DOWN},
    {ImGuiKey_Home, SDL_SCANCODE_HOME},
    {ImGuiKey_End, SDL_SCANCODE_END},
    {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
    {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
    {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
    {ImGuiKey_KeyPadEnter, SDL_SCANCODE_KP_ENTER},
    {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
    {ImGuiKey_A, SDL_SCANCODE_A},
    {ImGuiKey_C, SDL_SCANCODE_C},
    {ImGuiKey_V, SDL_SCANCODE_V},
    {ImGuiKey_X, SDL_SCANCODE_X},
    {ImGuiKey_Z, SDL_SCANCODE_Z},
});

void useOurColors(ImGuiStyle& style) {
    // The stock theme's blues become the game's violet.
    for (ImVec4& color : style.Colors) {
        if (color.z > color.x + 0.1F) {
            color = {color.z * 0.56F, color.z * 0.44F, color.z * 0.86F, color.w};
        }
    }
    const ImVec4 amber{1, 0.76F, 0.28F, 1};
    style.Colors[ImGuiCol_WindowBg] = {0.08F, 0.07F, 0.14F, 1};
    style.Colors[ImGuiCol_CheckMark] = style.Colors[ImGuiCol_SliderGrab] =
        style.Colors[ImGuiCol_PlotLines] = amber;
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.5F};
    style.ItemSpacing.y = 3;
    style.FramePadding.y = 2;
    style.CellPadding.y = 1;
}

} // namespace

Gui::Gui(Renderer& renderer, float scale) : _renderer(renderer), _context(ImGui::CreateContext()) {
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x52F, 0x2010, 0x2030, 0xFFFD, 0xFFFD, 0};
    ImGui::SetCurrentContext(_context); // The editor's and the inspector's may both exist.
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr; // It would leave a file in the working directory.
    for (const auto& [key, scancode] : keyMap) {
        io.KeyMap[key] = scancode;
    }
    ImFontConfig font;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    io.Fonts->AddFontFromFileTTF(fallbackFontFile().c_str(), std::round(14 * scale), &font,
                                 letters.data());
    useOurColors(ImGui::GetStyle());
    ImGui::GetStyle().ScaleAllSizes(scale);
    uploadFont();
}

Gui::~Gui() {
    ImGui::DestroyContext(_context);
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
    if (event.type == SDL_RENDER_DEVICE_RESET) {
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
            if (moved) {
                return; // A widget must be hovered for a frame before it can be clicked.
            }
            io.MouseDown[ImGuiMouseButton_Left] = event.type == SDL_MOUSEBUTTONDOWN;
            changedState = true;
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            const bool down = event.type == SDL_KEYDOWN;
            changedState = std::exchange(io.KeysDown[event.key.keysym.scancode], down) != down &&
                           io.WantTextInput;
            io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
            io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        }
    }
}

void Gui::beginFrame() {
    ImGui::SetCurrentContext(_context);
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime = std::clamp(
        std::chrono::duration<float>(now - std::exchange(_lastFrame, now)).count(), 1e-4F, 0.1F);
    io.DisplaySize = {_renderer.size().x, _renderer.size().y};
    feedNextInput();
    ImGui::NewFrame();
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0 &&
        io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE)) {
        io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Gui::endFrame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (const ImDrawList* list :
         std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
        paint(*list);
    }
    SDL_RenderSetClipRect(_renderer.sdl(), nullptr);
}

void Gui::paint(const ImDrawList& list) {
    constexpr int stride = sizeof(ImDrawVert);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& area = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(area.x), static_cast<int>(area.y),
                            static_cast<int>(area.z - area.x), static_cast<int>(area.w - area.y)};
        if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) {
            continue;
        }
        const ImDrawVert& first = list.VtxBuffer[0];
        SDL_RenderSetClipRect(_renderer.sdl(), &clip);
        SDL_RenderGeometryRaw(_renderer.sdl(), _font.get(), &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                              stride, list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

} // namespace cogwick
