<GDALMetadata><Item sample="0" role="scale">2</Item><Item sample="0" role="offset">-1</Item></GDALMetadata>
