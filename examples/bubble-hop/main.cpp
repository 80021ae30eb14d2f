#include <cogwick/app/App.h>

const cogwick::EntityType& bubbleType(); // In Bubble.cpp.

int main(int argc, char** argv) {
    cogwick::GameDef game;
    game.name = "Bubble Hop";
    game.dataFolders = {"data"};
    game.catalogue.add(bubbleType());
    return cogwick::runApp(game, argc, argv);
}
