<OME UUID="u"><Image><Pixels DimensionOrder="XYCZT" SizeX="2" SizeY="2" SizeZ="3" SizeC="2" SizeT="1" PhysicalSizeX="2" PhysicalSizeZ="5" PhysicalSizeZUnit="nm">
<Channel SamplesPerPixel="1"/><TiffData IFD="0" PlaneCount="2"><UUID>u</UUID></TiffData><TiffData FirstZ="1" FirstC="0" IFD="2" PlaneCount="4"/></Pixels></Image></OME>
